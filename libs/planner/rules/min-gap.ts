import type { RuleOf } from '#contracts/planning/rule';
import { groupBy } from '#collections';
import { counted } from '../wording';
import type { RuleKind } from './rule-kind';

const SIZE_PER_CUT = 5;

/** A class's items are so many days apart: each counts for that many days, and a day holds one. */
export const minGap: RuleKind<RuleOf<'min_gap'>> = {
  describe: ({ days }) => `at least ${counted(days, 'day')} apart`,

  quotas: ({ days }, covered) =>
    [...groupBy(covered, ({ goal }) => goal.id).values()].map((members) => ({
      members,
      span: days,
      capOn: () => 1,
    })),

  loosenings: (rule, { say }) =>
    [...new Set([rule.days - 1, rule.days - 2, Math.floor(rule.days / 2), 1])]
      .filter((days) => days >= 1 && days < rule.days)
      .map((days) => ({
        text: say.shortenGap(days),
        rule: { ...rule, days },
        size: (rule.days - days) * SIZE_PER_CUT,
      })),
};
