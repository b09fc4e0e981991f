import type { ItemPosition, RuleOf } from '#contracts/planning/rule';
import { daysBetween } from '#time/dates';
import { type LocalMinute, minuteOn } from '#time/span';
import type { Calendar } from '../calendar';
import type { RuleKind } from '../kind';
import * as zh from '../words/chinese';
import * as en from '../words/english';

function startOfPosition(
  { date, start_section, start_time }: ItemPosition,
  calendar: Calendar,
): LocalMinute | undefined {
  if (start_time) return minuteOn(date, start_time);
  return calendar[daysBetween(calendar[0]?.date ?? date, date)]?.sections[start_section - 1]?.start;
}

/** A placed item stays where it was when the pin was set. */
export const pin: RuleKind<RuleOf<'pin'>> = {
  describe: () => ({ en: 'stay in place', zh: '保持不动' }),

  startsOf: ({ held }, calendar) => {
    const starts = held && new Map(held.map((at) => [at.task_id, startOfPosition(at, calendar)]));
    return ({ id, home }) => {
      const start = starts ? starts.get(id) : home?.start;
      return start === undefined ? undefined : [start, start];
    };
  },

  replaces: () => true,

  loosenings: (rule, { unfit }) => {
    const names = unfit.map(({ name }) => name);
    const freedIds = [...(rule.except_task_ids ?? []), ...unfit.map(({ id }) => id)];
    const isHeld = (id: number): boolean => !freedIds.includes(id);
    const holdsAny = (rule.held?.map(({ task_id }) => task_id) ?? rule.task_ids)?.some(isHeld);
    return [
      {
        words: {
          en: `unpin ${en.listed(names.map((name) => `"${name}"`))}`,
          zh: `取消固定${zh.names(names)}`,
        },
        rule: holdsAny === false ? null : { ...rule, except_task_ids: freedIds },
        size: unfit.length,
      },
    ];
  },
};
