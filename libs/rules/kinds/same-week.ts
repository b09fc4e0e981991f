import type { RuleOf } from '#contracts/planning/rule';
import { dateOfMinute, DAY_MINUTES, minuteOn } from '#time/span';
import type { RuleKind } from '../kind';
import { mondayOf } from '#time/dates';

const SIZE = 5;

/** A placed item stays in its week. */
export const sameWeek: RuleKind<RuleOf<'same_week'>> = {
  describe: () => ({ en: 'stay in the same week', zh: '不越周移动' }),

  startsOf:
    () =>
    ({ home }) => {
      if (!home) return undefined;
      const monday = minuteOn(mondayOf(dateOfMinute(home.start)));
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
