import type { InputOf, OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import {
  MAX_TERMS,
  type OpenTerm,
  type RemoveTerm,
  type Term,
  type TermView,
} from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import type { Decision } from '../decider';
import { displacing } from '../placements/displacement';
import { currentTerm, idSeries, type Schedule } from '../schedule';
import { withSettings } from './change-term';
import { coursesOfTerm, termOf, termView } from './term-views';

/** An empty term with the length, zone and bell times of the current one. */
export function nextTerm(schedule: Schedule, startDate: LocalDate): Term {
  if (Object.keys(schedule.terms).length >= MAX_TERMS) {
    throw new Refusal('limit-exceeded', `There can be at most ${MAX_TERMS} terms.`);
  }
  const { weeks, timeZone, sections, dayParts } = currentTerm(schedule);
  const id = idSeries(schedule, 'term')();
  return { id, startDate, weeks, timeZone, sections, dayParts, daysOff: [], makeUpDays: [] };
}

export function openTerm(
  schedule: Schedule,
  settings: InputOf<typeof OpenTerm>,
): Decision<ScheduleEvent, TermView> {
  const term = withSettings(schedule, nextTerm(schedule, settings.start_date), settings);
  return { events: [{ type: 'TermOpened', term }], result: termView(term) };
}

export function selectTerm(schedule: Schedule, termId: number): Decision<ScheduleEvent, TermView> {
  return {
    events: termId === schedule.currentTermId ? [] : [{ type: 'TermSelected', termId }],
    result: termView(termOf(schedule, termId)),
  };
}

/** Its courses go with it. If it was the current term, the latest other one takes over. */
export function removeTerm(
  schedule: Schedule,
  termId: number,
): Decision<ScheduleEvent, OutputOf<typeof RemoveTerm>> {
  const term = termOf(schedule, termId);
  const [latest] = Object.values(schedule.terms)
    .filter((other) => other !== term)
    .sort((a, b) => b.startDate.localeCompare(a.startDate));
  if (!latest) throw new Refusal('conflict', 'The only term cannot be deleted. Change it instead.');

  const change = coursesOfTerm(schedule, termId).map(({ id }): ScheduleEvent => ({
    type: 'CourseRemoved',
    courseId: id,
  }));
  if (termId === schedule.currentTermId) change.push({ type: 'TermSelected', termId: latest.id });
  change.push({ type: 'TermRemoved', termId });

  const { events, result: displaced } = displacing(schedule, change);
  return { events, result: { displaced } };
}
