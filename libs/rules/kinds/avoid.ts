import type { RuleOf } from '#contracts/planning/rule';
import type { Span } from '#time/span';
import { without } from '#time/span-sets';
import { type Calendar, timeMatching } from '../calendar';
import type { RuleKind } from '../kind';
import { openingsOf } from '../openings';
import * as zh from '../words/chinese';
import * as en from '../words/english';

function closedTime(rule: RuleOf<'avoid'>, calendar: Calendar): Span[] {
  return without(timeMatching([rule], calendar), timeMatching(rule.except_times ?? [], calendar));
}

/** No part of the item matches the time. */
export const avoid: RuleKind<RuleOf<'avoid'>> = {
  describe: (rule, parts) => ({
    en: `avoid ${en.time(rule, parts)}${en.exceptions(rule.except_times, parts)}`,
    zh: `不排在${zh.time(rule)}${zh.exceptions(rule.except_times)}`,
  }),
  closedTime,
  loosenings: (rule, unfitItems) =>
    openingsOf(rule, closedTime(rule, unfitItems.calendar), unfitItems),
};
