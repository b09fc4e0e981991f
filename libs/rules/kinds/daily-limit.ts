import type { RuleOf } from '#contracts/planning/rule';
import { type Day, namesDay } from '../calendar';
import type { RuleKind } from '../kind';
import * as zh from '../words/chinese';
import * as en from '../words/english';

const RAISES = [1, 2];
const SIZE_PER_RAISE = 6;

export function limitsDay(rule: RuleOf<'daily_limit'>, day: Day): boolean {
  return namesDay(rule, day) && !rule.except_times?.some((time) => namesDay(time, day));
}

/** At most so many of the items a day, counted together. */
export const dailyLimit: RuleKind<RuleOf<'daily_limit'>> = {
  describe: (rule) => {
    const { max_items, except_times } = rule;
    const days = (rule.days_of_week ?? rule.weeks ?? rule.dates) ? ` on ${en.time(rule)}` : '';
    return {
      en: `at most ${en.counted(max_items, 'item')} a day${days}${en.exceptions(except_times)}`,
      zh: `${zh.time(rule)}一天最多${max_items}个${zh.exceptions(except_times)}`,
    };
  },

  quota: (rule) => ({
    isPerGoal: false,
    days: 1,
    capOn: (day) => (limitsDay(rule, day) ? rule.max_items : Infinity),
  }),

  loosenings: (rule) =>
    RAISES.map((raise) => {
      const limit = rule.max_items + raise;
      return {
        words: { en: `raise the daily limit to ${limit}`, zh: `把每天的上限提高到${limit}个` },
        rule: { ...rule, max_items: limit },
        size: raise * SIZE_PER_RAISE,
      };
    }),
};
