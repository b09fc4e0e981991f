// Whether a deadline could still be met, judged without the planner: by earliest deadline first.
import { plannedMinutes } from '../../../dist/libs/domain/goals/items.js';
import { openWork } from '../../../dist/libs/domain/goals/work.js';
import { occupantsDuring } from '../../../dist/libs/domain/placements/occupancy.js';
import { settingsOf, studyHoursBetween } from '../../../dist/libs/domain/study-settings.js';
import { dateOfMinute } from '../../../dist/libs/time/span.js';

const STEP_MINUTES = 5;

/**
 * True if all the open work that is due by then can be packed in time, within the hours, breaks,
 * travel and daily limit, beside the habits where they lie. Reviews and later work make way.
 */
export function couldMeet({ schedule, now, minute }, deadline) {
  const settings = settingsOf(schedule);
  const { breakMinutes, travelMinutes, maxMinutesPerDay } = settings;
  const hours = studyHoursBetween(settings, dateOfMinute(minute), dateOfMinute(deadline));
  const taken = [];
  const loads = new Map();
  const take = ({ start, end }, margin) => taken.push({ start: start - margin, end: end + margin });
  const study = (span) => {
    take(span, breakMinutes);
    const date = dateOfMinute(span.start);
    loads.set(date, (loads.get(date) ?? 0) + span.end - span.start);
  };
  for (const { kind, id, span } of occupantsDuring(schedule, {
    start: minute,
    end: deadline + travelMinutes,
  })) {
    if (kind !== 'item') take(span, travelMinutes);
    else if (schedule.items[id].date) study(span);
  }

  const firstFit = (length, from, until) => {
    for (const open of hours) {
      if ((loads.get(dateOfMinute(open.start)) ?? 0) + length > (maxMinutesPerDay ?? Infinity))
        continue;
      const first = Math.ceil(Math.max(open.start, from) / STEP_MINUTES) * STEP_MINUTES;
      for (let start = first; start + length <= Math.min(open.end, until); start += STEP_MINUTES) {
        if (!taken.some((one) => one.start < start + length && start < one.end))
          return { start, end: start + length };
      }
    }
  };
  const ends = new Map();
  return openWork(schedule, now)
    .filter((work) => work.deadline <= deadline && !work.item.review)
    .sort((a, b) => a.deadline - b.deadline)
    .every(({ item, window, after, deadline: due }) => {
      const from = Math.max(minute, window.start, ends.get(after?.itemId) ?? 0);
      const span = firstFit(plannedMinutes(schedule, item), from, due);
      if (span) study(span);
      return span && ends.set(item.id, span.end);
    });
}
