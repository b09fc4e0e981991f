import type { RuleOf, Time } from '#contracts/planning/rule';
import type { Span } from '#time/span';
import { without } from '#time/span-sets';
import { type Calendar, timeMatching, wholeCalendar } from '../calendar';
import type { RuleKind } from '../kind';
import { openingsOf } from '../openings';
import * as zh from '../words/chinese';
import * as en from '../words/english';

const openTimesOf = (rule: RuleOf<'only'>): Time[] => [rule, ...(rule.except_times ?? [])];

function closedTime(rule: RuleOf<'only'>, calendar: Calendar): Span[] {
  return without([wholeCalendar(calendar)], timeMatching(openTimesOf(rule), calendar));
}

/** All of the item matches the time. */
export const only: RuleKind<RuleOf<'only'>> = {
  describe: (rule, parts) => {
    const times = openTimesOf(rule);
    return {
      en: `only ${times.map((time) => en.time(time, parts)).join(' or ')}`,
      zh: `只排在${times.map(zh.time).join('或')}`,
    };
  },
  closedTime,
  loosenings: (rule, unfitItems) =>
    openingsOf(rule, closedTime(rule, unfitItems.calendar), unfitItems),
};
