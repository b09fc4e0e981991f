import type { RuleOf } from '#contracts/planning/rule';
import { dayOfWeekOf } from '#time/dates';
import { DAY_MINUTES, dateOfMinute, minuteOn } from '#time/span';
import type { RuleKind } from '../kind';

const SIZE = 5;

/** A placed item stays in its week. */
export const sameWeek: RuleKind<RuleOf<'same_week'>> = {
  describe: () => ({ en: 'stay in the same week', zh: '不越周移动' }),

  startsOf:
    () =>
    ({ home }) => {
      if (!home) return undefined;
      const date = dateOfMinute(home.start);
      const monday = minuteOn(date) - (dayOfWeekOf(date) - 1) * DAY_MINUTES;
      return [monday, monday + 7 * DAY_MINUTES - 1];
    },

  isForOnePlan: true,

  loosenings: () => [
    {
      words: { en: 'let items move to another week', zh: '允许任务跨周移动' },
      rule: null,
      size: SIZE,
    },
  ],
};
