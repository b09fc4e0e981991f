import { Refusal } from '#contracts/refusal';
import {
  type Arrangement,
  type Course,
  type CourseInput,
  type Lesson,
  MAX_COURSES_PER_TERM,
} from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { DisplacedItem } from '#contracts/schedule/placement';
import type { Term } from '#contracts/schedule/term';
import { MAX_WEEKS_PER_TERM } from '#contracts/values';
import { range } from '../collections';
import { type Decision, happen } from '../decider';
import { displacing } from '../placements/displacement';
import { currentTerm, idSeries, itemOf, type Schedule } from '../schedule';
import { dayOfWeekOf } from '../time/dates';
import { weekOf } from '../time/grid';

const isRangeWithin = (first: number, last: number, max: number): boolean =>
  1 <= first && first <= last && last <= max;

function faultOf(term: Term, arrangement: Arrangement): string | undefined {
  if (!isRangeWithin(arrangement.start_week, arrangement.end_week, MAX_WEEKS_PER_TERM)) {
    return `start_week and end_week must be in order, from 1 to ${MAX_WEEKS_PER_TERM}`;
  }
  if (arrangement.day_of_week < 1 || arrangement.day_of_week > 7) {
    return 'day_of_week runs from 1 (Monday) to 7';
  }
  if (!isRangeWithin(arrangement.start_section, arrangement.end_section, term.sections.length)) {
    return `start_section and end_section must be in order, from 1 to ${term.sections.length}`;
  }
  return undefined;
}

export function validateCourse(term: Term, { course_name, arrangements }: CourseInput): void {
  arrangements.forEach((arrangement, index) => {
    const fault = faultOf(term, arrangement);
    if (fault)
      throw new Refusal(
        'invalid-arrangement',
        `"${course_name}", arrangements.${index}: ${fault}.`,
      );
  });
}

function weeksOf({ start_week, end_week, week_type }: Arrangement): number[] {
  const weeks = range(start_week, end_week);
  if (week_type === 'odd') return weeks.filter((week) => week % 2 === 1);
  if (week_type === 'even') return weeks.filter((week) => week % 2 === 0);
  return weeks;
}

function lessonsOf({ arrangements, location }: CourseInput, nextEventId: () => number): Lesson[] {
  return arrangements.flatMap((arrangement) =>
    weeksOf(arrangement).map((week) => ({
      id: nextEventId(),
      week,
      dayOfWeek: arrangement.day_of_week,
      startSection: arrangement.start_section,
      endSection: arrangement.end_section,
      location: location ?? '',
    })),
  );
}

const cellsOf = ({ lessons }: Course): string[] =>
  lessons.flatMap(({ week, dayOfWeek, startSection, endSection }) =>
    range(startSection, endSection).map(
      (section) => `week ${week}, day ${dayOfWeek}, section ${section}`,
    ),
  );

function refuseClashes(stored: Course[], added: Course[]): void {
  const holders = new Map(
    stored.flatMap((course) => cellsOf(course).map((cell) => [cell, course.name])),
  );
  for (const course of added) {
    for (const cell of cellsOf(course)) {
      const holder = holders.get(cell);
      if (holder !== undefined) {
        throw new Refusal('course-clash', `"${course.name}" overlaps "${holder}" in ${cell}.`);
      }
      holders.set(cell, course.name);
    }
  }
}

function studyBlocksInTheWay(schedule: Schedule, displaced: DisplacedItem[]): Refusal {
  const inTimeOrder = displaced.toSorted(
    (a, b) => a.date.localeCompare(b.date) || a.start_section - b.start_section,
  );
  const blocks = inTimeOrder.map(({ task_item_id, name, date, start_section, end_section }) => ({
    event_id: itemOf(schedule, task_item_id).eventId,
    name,
    location: '',
    day_of_week: dayOfWeekOf(date),
    week: weekOf(currentTerm(schedule), date),
    sections: range(start_section, end_section),
    start_section,
    end_section,
    type: 'task',
    embedded_tasks: null,
  }));
  return new Refusal('slot-taken', `${blocks.length} study block(s) are in the way.`, blocks);
}

/** All or nothing. The term grows to hold a course that outlasts it. */
export function importCourses(schedule: Schedule, inputs: CourseInput[]): Decision<ScheduleEvent> {
  const term = currentTerm(schedule);
  const stored = Object.values(schedule.courses).filter(({ termId }) => termId === term.id);
  if (stored.length + inputs.length > MAX_COURSES_PER_TERM) {
    throw new Refusal('limit-exceeded', `A term holds at most ${MAX_COURSES_PER_TERM} courses.`);
  }
  for (const input of inputs) validateCourse(term, input);

  const [nextCourseId, nextEventId] = [idSeries(schedule, 'course'), idSeries(schedule, 'event')];
  const added = inputs.map((input): Course => ({
    id: nextCourseId(),
    termId: term.id,
    name: input.course_name,
    embeddable: input.is_allow_tasks ?? false,
    lessons: lessonsOf(input, nextEventId),
  }));
  refuseClashes(stored, added);

  const weeks = Math.max(
    term.weeks,
    ...added.flatMap(({ lessons }) => lessons.map(({ week }) => week)),
  );
  const events: ScheduleEvent[] = added.map((course) => ({ type: 'CourseAdded', course }));
  if (weeks > term.weeks) events.unshift({ type: 'TermChanged', term: { ...term, weeks } });

  const { result: displaced } = displacing(schedule, events);
  if (displaced.length > 0) throw studyBlocksInTheWay(schedule, displaced);
  return happen(events);
}
