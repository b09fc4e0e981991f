import { Refusal } from '#contracts/refusal';
import type { CommandOf } from '#contracts/schedule/commands';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { MAX_TERMS, type Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { withDisplaced } from '../placements/displacement';
import { coursesOfTerm, currentTerm, idSeries, type Schedule, termOf } from '../schedule';
import { withTermChanges } from './term-fields';

/** An empty term with the length, zone and bell times of the current one. */
export function nextTerm(schedule: Schedule, startDate: LocalDate): Term {
  if (Object.keys(schedule.terms).length >= MAX_TERMS) {
    throw new Refusal('limit-exceeded', `There can be at most ${MAX_TERMS} terms.`).because({
      code: 'too-many',
      values: { max: MAX_TERMS },
    });
  }
  const { weeks, timeZone, sections, dayParts, hasSections } = currentTerm(schedule);
  const id = idSeries(schedule, 'term')();
  const day = { sections, dayParts, ...(hasSections !== undefined && { hasSections }) };
  return { id, startDate, weeks, timeZone, ...day, daysOff: [], makeUpDays: [] };
}

/** Its bells now hold on its days, and may push items that were planned there. */
export function openTerm(schedule: Schedule, { changes }: CommandOf<'OpenTerm'>): ScheduleEvent[] {
  const term = withTermChanges(schedule, nextTerm(schedule, changes.startDate), changes);
  return withDisplaced(schedule, [{ type: 'TermOpened', term }]);
}

export function selectTerm(
  schedule: Schedule,
  { termId }: CommandOf<'SelectTerm'>,
): ScheduleEvent[] {
  return termOf(schedule, termId) === currentTerm(schedule)
    ? []
    : [{ type: 'TermSelected', termId }];
}

/** Its courses go with it, and its items stay. If it was the current term, the latest other takes over. */
export function removeTerm(
  schedule: Schedule,
  { termId }: CommandOf<'RemoveTerm'>,
): ScheduleEvent[] {
  const term = termOf(schedule, termId);
  const [latest] = Object.values(schedule.terms)
    .filter((other) => other !== term)
    .sort((a, b) => b.startDate.localeCompare(a.startDate));
  if (!latest)
    throw new Refusal('conflict', 'The only term cannot be deleted. Change it instead.').because({
      code: 'only-term',
    });

  const change = coursesOfTerm(schedule, termId).map(({ id }): ScheduleEvent => ({
    type: 'CourseRemoved',
    courseId: id,
  }));
  if (termId === schedule.currentTermId) change.push({ type: 'TermSelected', termId: latest.id });
  change.push({ type: 'TermRemoved', termId });
  return withDisplaced(schedule, change);
}
