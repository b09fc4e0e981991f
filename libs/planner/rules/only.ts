import type { RuleOf, Time } from '#contracts/planning/rule';
import type { Grid } from '../grid';
import { timeInWords } from '../wording';
import { openingsOf } from './openings';
import type { RuleKind } from './rule-kind';

const openTimesOf = (rule: RuleOf<'only'>): Time[] => [rule, ...(rule.except_times ?? [])];

function closedBy(rule: RuleOf<'only'>, grid: Grid): Uint16Array {
  return grid.sectionsMatching(openTimesOf(rule)).map((sections) => ~sections);
}

/** Every section of the item matches the time. */
export const only: RuleKind<RuleOf<'only'>> = {
  describe: (rule, grid) => {
    const times = openTimesOf(rule).map((time) => timeInWords(time, grid));
    return `only ${times.join(' or ')}`;
  },
  closedTime: closedBy,
  loosenings: (rule, context) => openingsOf(rule, closedBy(rule, context.grid), context),
};
