import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Goal } from '#contracts/schedule/goal';
import { afterEvents } from '../evolve';
import type { Schedule } from '../schedule';
import { examFactsOf } from './exam-event';
import { type LocalClock, localClock } from './local-clock';
import { savingGoal } from './save-goal';

function isAffectedBy(events: readonly ScheduleEvent[]): (goal: Goal) => boolean {
  const types = new Set(events.map(({ type }) => type));
  // An undo restores the goals as they were, along with what they followed.
  if (types.has('StepUndone') || types.has('StepRedone')) return () => false;
  const movesLessons = (['CourseChanged', 'CourseRemoved', 'TermChanged'] as const).some((type) =>
    types.has(type),
  );
  const eventIds = new Set(
    events.flatMap((event) => {
      if (event.type === 'CalendarEventChanged') return [event.event.id];
      return event.type === 'CalendarEventRemoved' ? [event.eventId] : [];
    }),
  );
  return ({ beforeEachLesson = false, exam }) =>
    types.has('StudySettingsChanged') ||
    (beforeEachLesson && movesLessons) ||
    (exam !== undefined && eventIds.has(exam.eventId));
}

export function goalsFollowing({ goals }: Schedule, events: readonly ScheduleEvent[]): Goal[] {
  return events.length > 0 ? Object.values(goals).filter(isAffectedBy(events)) : [];
}

function followingItsExam(schedule: Schedule, clock: LocalClock, goal: Goal): Goal {
  if (!goal.exam) return goal;
  const event = schedule.calendarEvents[goal.exam.eventId];
  if (!event) {
    const why = `"${goal.name}" is the exam of task class ${goal.id}. Move it, or delete the class.`;
    throw new Refusal('conflict', why).because({ code: 'exam-of-goal' });
  }
  const { name, dueAt, examMinutes: minutes } = examFactsOf(schedule, event);
  const endDate = clock.dateAt(dueAt);
  const startDate = goal.startDate < endDate ? goal.startDate : endDate;
  return { ...goal, name, dueAt, startDate, endDate, exam: { ...goal.exam, minutes } };
}

/**
 * Adds to a command's events what the goals must do to keep up: rounds follow their lessons, an
 * exam's plan follows its event, and sittings follow the study settings. A second pass adds nothing.
 */
export function withGoalsFollowing(
  before: Schedule,
  events: ScheduleEvent[],
  now: Date,
): ScheduleEvent[] {
  const affected = goalsFollowing(before, events);
  if (affected.length === 0) return events;

  let schedule = afterEvents(before, events);
  const clock = localClock(schedule, now);
  const following = affected.flatMap(({ id }) => {
    const goal = schedule.goals[id];
    if (!goal) return [];
    const current = followingItsExam(schedule, clock, goal);
    if (goal.endDate < clock.today && current.endDate < clock.today && current.dueAt === goal.dueAt)
      return [];
    const own = savingGoal(schedule, clock, current).events;
    schedule = afterEvents(schedule, own);
    return own;
  });
  return [...events, ...following];
}
