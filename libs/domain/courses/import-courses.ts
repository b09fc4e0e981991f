import { Refusal } from '#contracts/refusal';
import type { Course, CourseInput } from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { DisplacedItem } from '#contracts/schedule/placement';
import { range } from '#collections';
import { type Decision, happen } from '../decider';
import { displacing } from '../placements/displacement';
import { currentTerm, idSeries, itemOf, type Schedule } from '../schedule';
import { growingToHold } from '../terms/change-term';
import { coursesOfTerm } from '../terms/term-views';
import { dayOfWeekOf } from '#time/dates';
import { weekOf } from '../time/grid';
import { checkTermLoad, meetingsOf, validateCourse } from './arrangements';

const cellsOf = ({ lessons }: Course): string[] =>
  lessons
    .filter(({ cancelled }) => !cancelled)
    .flatMap(({ week, dayOfWeek, startSection, endSection }) =>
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
  const stored = coursesOfTerm(schedule, term.id);
  for (const input of inputs) validateCourse(term, input);

  const [nextCourseId, nextEventId] = [idSeries(schedule, 'course'), idSeries(schedule, 'event')];
  const added = inputs.map(({ course_name, is_allow_tasks, arrangements, location }): Course => ({
    id: nextCourseId(),
    termId: term.id,
    name: course_name,
    embeddable: is_allow_tasks ?? false,
    lessons: meetingsOf(arrangements, location ?? '').map((meeting) => ({
      id: nextEventId(),
      ...meeting,
    })),
  }));
  checkTermLoad([...stored, ...added]);
  refuseClashes(stored, added);

  const events: ScheduleEvent[] = [
    ...growingToHold(schedule, term, added),
    ...added.map((course) => ({ type: 'CourseAdded' as const, course })),
  ];
  const { result: displaced } = displacing(schedule, events);
  if (displaced.length > 0) throw studyBlocksInTheWay(schedule, displaced);
  return happen(events);
}
