import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import {
  type Goal,
  type Item,
  MAX_GOALS_PER_USER,
  MAX_ITEMS_PER_USER,
} from '#contracts/schedule/goal';
import type { GoalChanges, GoalEntry, GoalSpec } from '#contracts/schedule/goal-commands';
import type { PlanChange } from '#contracts/schedule/placement';
import { isSameEntry } from '../by-id';
import { type Decision, fieldRefusal } from '../decider';
import { afterEvents, inTurn, type Stage } from '../evolve';
import { applyPlan } from '../placements/apply-plan';
import { slotForItem } from '../placements/move-item';
import { itemsOfGoal, type Schedule } from '../schedule';
import { inUtc, type LocalClock, localClock } from '../time/local-clock';
import { withExamEvent } from './exam-event';
import { expandGoal } from './expansion/expand-goal';
import { expansionOf } from './expansion/expansion';
import { replacingItems } from './expansion/item-events';
import { isSeries, storedRounds } from './expansion/rounds';
import { tooManyItems } from './expansion/sittings';
import { similarTo } from './from-calendars/titles';
import { inThePast } from './goal-dates';
import { goalAfter, realChanges } from './goal-fields';
import { suggestedMinutes } from './progress/estimates';
import { unfinishedWork, workOf } from './work';

/** Each is paced over all the days before it, which is the costly part of adding a goal. */
const MAX_EXAMS_AT_ONCE = 20;

export type SavedGoal = Decision<ScheduleEvent, { goalId: number; itemIds: number[] }>;

function movesToGivenPlaces(
  schedule: Schedule,
  entries: GoalEntry[],
  listed: Item[],
): PlanChange[] {
  return entries.flatMap(({ place }, index) => {
    const itemId = listed[index]?.id;
    if (!place || !itemId) return [];
    const to = slotForItem(schedule, itemId, place.date, place.time);
    return [{ itemId, from: schedule.placements[itemId] ?? null, to }];
  });
}

/** Stores a goal that has been checked, with its exam and its items. */
export function savingGoal(
  schedule: Schedule,
  clock: LocalClock,
  checked: Goal,
  changes: GoalChanges = {},
): SavedGoal {
  const { goal, events } = withExamEvent(schedule, checked);
  const expansion = expansionOf(afterEvents(schedule, events), clock, goal);
  const { items, listed } = expandGoal(expansion, changes);
  if (!isSameEntry(expansion.previous, goal)) {
    events.push({
      type: expansion.previous ? 'TaskClassChanged' : 'TaskClassAdded',
      taskClass: goal,
    });
  }
  const saving = [...events, ...replacingItems(expansion.schedule, expansion.stored, items)];
  const result = { goalId: goal.id, itemIds: listed.map(({ id }) => id) };
  if (!changes.entries?.some(({ place }) => place)) return { events: saving, result };

  const saved = afterEvents(schedule, saving);
  const moves = movesToGivenPlaces(saved, changes.entries, listed);
  return { events: [...saving, ...applyPlan(saved, moves)], result };
}

/** Only unfinished work counts, and only what adds to it is refused. */
export function checkLimits(schedule: Schedule, events: readonly ScheduleEvent[], now: Date): void {
  const countOf = (wanted: ScheduleEvent['type']): number =>
    events.filter(({ type }) => type === wanted).length;
  const [goalCount, itemCount] = [countOf('TaskClassAdded'), countOf('ItemAdded')];
  const fitsWithFinished =
    Object.keys(schedule.goals).length + goalCount <= MAX_GOALS_PER_USER &&
    Object.keys(schedule.items).length + itemCount <= MAX_ITEMS_PER_USER;
  if (fitsWithFinished || goalCount + itemCount === 0) return;
  const unfinished = unfinishedWork(afterEvents(schedule, events), now);
  if (unfinished.length > MAX_ITEMS_PER_USER) throw tooManyItems();
  if (goalCount > 0 && new Set(unfinished.map(({ goal }) => goal)).size > MAX_GOALS_PER_USER) {
    const why = `A student has at most ${MAX_GOALS_PER_USER} unfinished task classes.`;
    const cause = { code: 'too-many', values: { max: MAX_GOALS_PER_USER } } as const;
    throw new Refusal('limit-exceeded', why).because(cause);
  }
}

/** A new goal, with no regard to the limits. `origin` is where it came from, if not from the student. */
export function addingGoal(
  schedule: Schedule,
  spec: GoalSpec,
  now: Date,
  origin: Pick<Goal, 'source' | 'todoId'> = {},
): SavedGoal {
  const clock = localClock(schedule, now);
  const changes = realChanges(undefined, spec);
  const goal = { ...goalAfter(schedule, clock, undefined, changes), ...origin };
  // A client may copy a goal by sending back what it was shown, ids and all.
  const entries = changes.entries?.map((entry) => ({ ...entry, itemId: undefined }));
  const saved = savingGoal(schedule, clock, goal, { ...changes, entries, rounds: undefined });
  if (saved.result.itemIds.length > 0) return saved;
  const field = goal.beforeEachLesson ? 'course_id' : 'repeat';
  throw fieldRefusal(field, 'none of its days lies ahead.', { code: 'never-repeats' });
}

export function addGoal(
  ...[schedule, spec, now, origin]: Parameters<typeof addingGoal>
): SavedGoal {
  const saved = addingGoal(schedule, spec, now, origin);
  checkLimits(schedule, saved.events, now);
  return saved;
}

/** All or none. A refusal says which of them it is about. */
export function addGoals(
  schedule: Schedule,
  specs: GoalSpec[],
  now: Date,
): Decision<ScheduleEvent, number[]> {
  if (specs.filter(({ kind }) => kind === 'exam').length > MAX_EXAMS_AT_ONCE) {
    const cause = { code: 'too-many', values: { max: MAX_EXAMS_AT_ONCE } } as const;
    throw fieldRefusal(
      'task_classes',
      `at most ${MAX_EXAMS_AT_ONCE} exams at once.`,
      cause,
      'limit-exceeded',
    );
  }
  const adding =
    (spec: GoalSpec): Stage =>
    (present) => {
      try {
        return addGoal(present, spec, now).events;
      } catch (error) {
        if (error instanceof Refusal) error.message = `"${spec.name}": ${error.message}`;
        throw error;
      }
    };
  const events = inTurn(schedule, specs.map(adding));
  const result = events.flatMap((event) =>
    event.type === 'TaskClassAdded' ? [event.taskClass.id] : [],
  );
  return { events, result };
}

/** Keeps only the rounds that are given another deadline. That of a single round is the goal's. */
function withMovedRounds(
  schedule: Schedule,
  goal: Goal,
  given: GoalChanges,
  now: Date,
): GoalChanges {
  if (!given.rounds) return given;
  const stored = storedRounds(itemsOfGoal(schedule, goal.id)).map(({ round }) => round);
  const rounds = given.rounds.filter(({ key, dueAt }, index) => {
    const round = stored.find((one) => one.key === key);
    if (!round) throw fieldRefusal(`rounds.${index}.key`, `"${goal.name}" has no round ${key}.`);
    if (inUtc(dueAt) === round.dueAt) return false;
    if (new Date(dueAt) <= now) throw inThePast(`rounds.${index}.due_at`);
    if (inUtc(dueAt) > (round.opensAt ?? '')) return true;
    throw fieldRefusal(`rounds.${index}.due_at`, 'it lies before the round opens.', {
      code: 'ends-before-start',
    });
  });
  const single = isSeries(goal) ? undefined : rounds.at(-1);
  return single ? { ...given, rounds: undefined, dueAt: single.dueAt } : { ...given, rounds };
}

/** A length given for one deadline from a calendar is given for the similar ones. */
function sharingLength(
  schedule: Schedule,
  clock: LocalClock,
  goal: Goal,
  { minutes, isForSimilar }: GoalChanges,
): Stage[] {
  const similar = similarTo(schedule, goal).filter(
    ({ source }) => isForSimilar ?? source?.isLengthAssumed,
  );
  const open = workOf(schedule, clock.instant, similar).filter(({ state }) => state === 'open');
  return [...new Set(open.map((work) => work.goal))].map(
    (other) => (present) =>
      savingGoal(present, clock, goalAfter(present, clock, other, { minutes })).events,
  );
}

export function changeGoal(
  schedule: Schedule,
  goalId: number,
  given: GoalChanges,
  now: Date,
): SavedGoal {
  const stored = schedule.goals[goalId];
  if (!stored) throw new Refusal('class-not-updated', `There is no task class ${goalId}.`);
  const clock = localClock(schedule, now);
  const changes = realChanges(stored, withMovedRounds(schedule, stored, given, now));
  if (changes.minutes && changes.minutes === suggestedMinutes(schedule, stored)) {
    changes.ownEstimate = stored.ownEstimate ?? stored.minutes;
  }
  // Said of similar work too, even the assumed length is one that the student gives.
  if (given.isForSimilar !== undefined && stored.source) changes.minutes = given.minutes;

  const goal = goalAfter(schedule, clock, stored, changes);
  const { events: own, result } = savingGoal(schedule, clock, goal, changes);
  const shared = changes.minutes ? sharingLength(schedule, clock, goal, changes) : [];
  const events = shared.length > 0 ? inTurn(schedule, [() => own, ...shared]) : own;
  checkLimits(schedule, events, now);
  return { events, result };
}
