import type { Rule } from '#contracts/planning/rule';
import { lessonsOn } from '#domain/time/lessons';
import { overlaps } from '#time/span';
import type { When } from '../dates/read-date';
import { datesOf, hoursOf, minutesIn, untilThen, whensIn } from '../dates/when';
import { act, type Outcome } from '../intent';
import type { Availability, Request } from '../request';
import type { Setting } from '../setting';
import { avoidRules } from '../wishes/rule-times';
import { timesOfSpan } from '../wishes/time';
import { lessonEntryOf } from './changes';

const SETTINGS = {
  daily_limit: 'max_minutes_per_day',
  session_limit: 'max_session_minutes',
  break: 'break_minutes',
  travel: 'travel_minutes',
} as const;

function daysOff(whens: When[], { schedule }: Setting): Outcome {
  const dates = whens.flatMap(datesOf);
  // 周末不上课 tells us nothing new.
  const isNews = dates.length > 2 || dates.some((date) => lessonsOn(schedule, date).length > 0);
  if (isNews && whens.every(({ grain }) => grain === 'day')) {
    const days_off = whens.map(datesOf).map((run) => ({ from: run[0] ?? '', to: run.at(-1) }));
    return act('set_timetable', { days_off });
  }
  const lessons = [...new Set(dates)]
    .flatMap((date) => lessonsOn(schedule, date))
    .filter(({ span }) => whens.some((when) => overlaps(span, { ...when, end: when.end + 1 })))
    .map((lesson) => ({ ...lessonEntryOf(lesson), cancel: true }));
  return lessons.length > 0 ? act('set_timetable', { lessons }) : { doubt: 'no-lesson' };
}

export function resolveAvailability(request: Request<Availability>, setting: Setting): Outcome {
  const { kind, when, length } = request;
  if (kind !== 'days_off' && kind !== 'away' && kind !== 'hours') {
    const minutes = minutesIn(length);
    return minutes ? act('set_study', { [SETTINGS[kind]]: minutes }) : { doubt: 'how-long' };
  }
  const whens = whensIn(when ?? (kind === 'away' ? 'today' : ''), setting).map((one) =>
    untilThen(one, setting.minute),
  );
  if (kind === 'hours') {
    const hours = whens.map((one) => ({ ...hoursOf(one), days_of_week: one.phrase.weekdays }));
    const areRanges =
      whens.length > 0 && whens.every(({ grain, start, end }) => grain === 'clock' && end > start);
    return areRanges ? act('set_study', { hours }) : { doubt: 'which-day' };
  }
  if (whens.length === 0 || whens.some(({ rrule, start, end }) => rrule ?? start === end))
    return { doubt: 'which-day' };
  if (whens.every(({ end }) => end <= setting.minute)) return { doubt: 'past' };
  if (kind === 'days_off') return daysOff(whens, setting);

  const rules = whens.flatMap((one): Rule[] =>
    one.grain === 'day'
      ? [{ kind: 'avoid', dates: datesOf(one) }]
      : avoidRules(timesOfSpan(one, setting.term), setting.term),
  );
  // Someone who is ill cannot study then, whether or not the work finds another place.
  return act('arrange', { rules, allow_unplace: true });
}
