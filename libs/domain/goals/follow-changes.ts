import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Goal } from '#contracts/schedule/goal';
import type { LocalDate } from '#contracts/values';
import { lastDateOf, termsOverlap } from '#time/weeks';
import { afterEvents } from '../evolve';
import type { Schedule } from '../schedule';
import { type LocalClock, localClock } from '../time/local-clock';
import { examFactsOf } from './exam-event';
import { hasOwnEnd, readRepeat } from './expansion/repeat';
import { isSeries } from './expansion/rounds';
import { checkLimits, savingGoal } from './save-goal';

/** The new last day of each term whose end has moved, by its old one. On wholly other dates it is another term. */
type TermEnds = Map<LocalDate, LocalDate>;

function movedTermEnds({ terms }: Schedule, events: readonly ScheduleEvent[]): TermEnds {
  const ends = events.flatMap((event): [LocalDate, LocalDate][] => {
    const old = event.type === 'TermChanged' && terms[event.term.id];
    return old && termsOverlap(old, event.term) ? [[lastDateOf(old), lastDateOf(event.term)]] : [];
  });
  return new Map(ends.filter(([from, to]) => from !== to));
}

function followingItsTerm(goal: Goal, termEnds: TermEnds): Goal {
  const endDate = termEnds.get(goal.endDate);
  if (!endDate || endDate < goal.startDate || !isSeries(goal)) return goal;
  return goal.repeat && hasOwnEnd(readRepeat(goal.repeat)) ? goal : { ...goal, endDate };
}

function isAffectedBy(before: Schedule, events: readonly ScheduleEvent[]): (goal: Goal) => boolean {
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
  const termEnds = movedTermEnds(before, events);
  return (goal) =>
    followingItsTerm(goal, termEnds) !== goal ||
    types.has('StudySettingsChanged') ||
    (goal.beforeEachLesson === true && movesLessons) ||
    (goal.exam !== undefined && eventIds.has(goal.exam.eventId));
}

export function goalsFollowing(before: Schedule, events: readonly ScheduleEvent[]): Goal[] {
  return events.length > 0 ? Object.values(before.goals).filter(isAffectedBy(before, events)) : [];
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
 * Adds to a command's events what the goals must do to keep up: rounds follow their lessons, a
 * series that ends with its term follows that, an exam's plan follows its event, and sittings follow
 * the study settings. A second pass adds nothing.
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
  const termEnds = movedTermEnds(before, events);
  const following = affected.flatMap(({ id }) => {
    const goal = schedule.goals[id];
    if (!goal) return [];
    const current = followingItsExam(schedule, clock, followingItsTerm(goal, termEnds));
    if (goal.endDate < clock.today && current.endDate < clock.today && current.dueAt === goal.dueAt)
      return [];
    const own = savingGoal(schedule, clock, current).events;
    schedule = afterEvents(schedule, own);
    return own;
  });
  const all = [...events, ...following];
  if (following.length > 0) checkLimits(before, all, now);
  return all;
}
