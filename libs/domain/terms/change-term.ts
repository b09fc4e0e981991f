import { isDeepStrictEqual } from 'node:util';
import type { InputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { Course } from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { ChangedTerm, ChangeTerm, Term, TermSettings } from '#contracts/schedule/term';
import type { Decision } from '../decider';
import { displacing } from '../placements/displacement';
import type { Schedule } from '../schedule';
import { dateOf, holdsDate, lastDateOf } from '../time/grid';
import { dayPartsOf, hourlySections } from './bells';
import { checkCoursesFit, checkTerm, extentOf } from './check-term';
import { coursesOfTerm, termOf, termView } from './term-views';

function refuseDaysOutside(term: Term, { days_off = [], make_up_days = [] }: TermSettings): void {
  const dates = make_up_days.flatMap(({ date, follows }) => [
    date,
    dateOf(term, follows.week, follows.day_of_week),
  ]);
  const outside = [...days_off, ...dates].find((date) => !holdsDate(term, date));
  if (outside !== undefined) {
    throw new Refusal(
      'outside-term',
      `${outside} is outside the term, which runs from ${term.startDate} to ${lastDateOf(term)}.`,
    );
  }
}

/** Special days that the term no longer holds are dropped. */
function specialDays(term: Term, settings: TermSettings): Pick<Term, 'daysOff' | 'makeUpDays'> {
  const makeUpDays =
    settings.make_up_days?.map(({ date, follows }) => ({
      date,
      week: follows.week,
      dayOfWeek: follows.day_of_week,
    })) ?? term.makeUpDays;
  return {
    daysOff: [...new Set(settings.days_off ?? term.daysOff)]
      .filter((date) => holdsDate(term, date))
      .sort(),
    makeUpDays: makeUpDays
      .filter(({ date, week }) => holdsDate(term, date) && week <= term.weeks)
      .sort((a, b) => a.date.localeCompare(b.date)),
  };
}

/** The term with these settings, checked against the other terms. */
export function withSettings(schedule: Schedule, before: Term, settings: TermSettings): Term {
  const { hourly, name } = settings;
  if (hourly && settings.sections) {
    throw new Refusal('invalid-input', 'Give either sections or hourly, not both.');
  }
  const given = hourly ? hourlySections(hourly.from, hourly.to) : settings.sections;
  const sections = given ?? before.sections;
  const keepsParts = !hourly && sections.length === before.sections.length;
  const dated: Term = {
    ...before,
    ...(name !== undefined && { name }),
    startDate: settings.start_date ?? before.startDate,
    weeks: settings.weeks ?? before.weeks,
    timeZone: settings.time_zone ?? before.timeZone,
    sections,
    ...(settings.other_bells && { otherBells: settings.other_bells }),
    ...(settings.has_sections !== undefined && { hasSections: settings.has_sections }),
    dayParts: settings.day_parts ?? (keepsParts ? before.dayParts : dayPartsOf(sections)),
  };
  const term = { ...dated, ...specialDays(dated, settings) };
  checkTerm(schedule, term);
  refuseDaysOutside(term, settings);
  return term;
}

/** The event, if any, that makes a term long enough for these courses. */
export function growingToHold(schedule: Schedule, term: Term, courses: Course[]): ScheduleEvent[] {
  const { weeks } = extentOf(courses);
  if (weeks <= term.weeks) return [];
  return [{ type: 'TermChanged', term: withSettings(schedule, term, { weeks }) }];
}

export function changeTerm(
  schedule: Schedule,
  { term_id, ...settings }: InputOf<typeof ChangeTerm>,
): Decision<ScheduleEvent, ChangedTerm> {
  const before = termOf(schedule, term_id);
  const term = withSettings(schedule, before, settings);
  checkCoursesFit(term, coursesOfTerm(schedule, term.id));

  const change: ScheduleEvent[] = isDeepStrictEqual(term, before)
    ? []
    : [{ type: 'TermChanged', term }];
  const { events, result: displaced } = displacing(schedule, change);
  return { events, result: { ...termView(term), displaced } };
}
