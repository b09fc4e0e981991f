import type { RuleOf } from '#contracts/planning/rule';
import type { Grid } from '../grid';
import { counted, exceptionsInWords, timeInWords } from '../wording';
import type { RuleKind } from './rule-kind';

const RAISES = [1, 2];
const SIZE_PER_RAISE = 6;

/** For each day, 1 if the limit holds on it. */
export function limitedDays(rule: RuleOf<'daily_limit'>, grid: Grid): Uint16Array {
  const excepted = grid.sectionsMatching(rule.except_times ?? []);
  return grid.sectionsMatching([rule]).map((matched, day) => (matched && !excepted[day] ? 1 : 0));
}

/** At most so many of the items a day, counted together. */
export const dailyLimit: RuleKind<RuleOf<'daily_limit'>> = {
  describe: (rule, grid) => {
    const days =
      (rule.days_of_week ?? rule.weeks ?? rule.dates) && ` on ${timeInWords(rule, grid)}`;
    const exceptions = exceptionsInWords(rule.except_times, grid);
    return `at most ${counted(rule.max_items, 'item')} a day${days ?? ''}${exceptions}`;
  },

  quotas: (rule, members, grid) => {
    const limited = limitedDays(rule, grid);
    return [{ members, span: 1, capOn: (day) => (limited[day] ? rule.max_items : Infinity) }];
  },

  loosenings: (rule, { say }) =>
    RAISES.map((raise) => ({
      text: say.raiseLimit(rule.max_items + raise),
      rule: { ...rule, max_items: rule.max_items + raise },
      size: raise * SIZE_PER_RAISE,
    })),
};
