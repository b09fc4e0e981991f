import type { RuleOf } from '#contracts/planning/rule';
import { weekOf } from '../grid';
import { ALL_SECTIONS } from '../sections';
import { dayOf, NOWHERE } from '../spot';
import type { RuleKind } from './rule-kind';

const SIZE = 5;

/** A placed item stays in its week. */
export const sameWeek: RuleKind<RuleOf<'same_week'>> = {
  describe: () => 'stay in the same week',
  bar:
    () =>
    ({ home }, day) =>
      home !== NOWHERE && weekOf(day) !== weekOf(dayOf(home)) ? ALL_SECTIONS : 0,
  loosenings: (_rule, { say }) => [{ text: say.leaveWeek, rule: null, size: SIZE }],
};
