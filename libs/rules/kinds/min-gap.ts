import type { RuleOf } from '#contracts/planning/rule';
import type { RuleKind } from '../kind';
import * as en from '../words/english';

const SIZE_PER_CUT = 5;

/** A goal's items are so many days apart: each counts for that many days, and a day holds one. */
export const minGap: RuleKind<RuleOf<'min_gap'>> = {
  describe: ({ days }) => ({
    en: `at least ${en.counted(days, 'day')} apart`,
    zh: `同一科的任务至少相差${days}天`,
  }),

  quota: ({ days }) => ({ isPerGoal: true, days, capOn: () => 1 }),

  replaces: () => true,
  isLooser: (rule, earlier) => rule.days < earlier.days,

  loosenings: (rule) =>
    [...new Set([rule.days - 1, rule.days - 2, Math.floor(rule.days / 2), 1])]
      .filter((days) => days >= 1 && days < rule.days)
      .map((days) => ({
        words: { en: `shorten the gap to ${en.counted(days, 'day')}`, zh: `把间隔缩短到${days}天` },
        rule: { ...rule, days },
        size: (rule.days - days) * SIZE_PER_CUT,
      })),
};
