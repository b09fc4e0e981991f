import type { RuleOf } from '#contracts/planning/rule';
import type { Grid } from '../grid';
import { exceptionsInWords, timeInWords } from '../wording';
import { openingsOf } from './openings';
import type { RuleKind } from './rule-kind';

function closedBy(rule: RuleOf<'avoid'>, grid: Grid): Uint16Array {
  const excepted = grid.sectionsMatching(rule.except_times ?? []);
  return grid.sectionsMatching([rule]).map((sections, day) => sections & ~(excepted[day] ?? 0));
}

/** No section of the item matches the time. */
export const avoid: RuleKind<RuleOf<'avoid'>> = {
  describe: (rule, grid) =>
    `avoid ${timeInWords(rule, grid)}${exceptionsInWords(rule.except_times, grid)}`,
  closedTime: closedBy,
  loosenings: (rule, context) => openingsOf(rule, closedBy(rule, context.grid), context),
};
