import { isDeepStrictEqual } from 'node:util';
import { sumOf } from '#collections';
import type { Goal, GoalKind } from '#contracts/schedule/goal';
import type { GoalChanges } from '#contracts/schedule/goal-commands';
import { MAX_SITTING_MINUTES } from '#contracts/schedule/settings';
import { fieldRefusal } from '../decider';
import { idSeries, type Schedule } from '../schedule';
import { inUtc, type LocalClock } from '../time/local-clock';
import { EVERY_DAY } from './expansion/habit';
import { withDates } from './goal-dates';
import { lengthFields } from './items';

const USUAL_EXAM_MINUTES = 120;

/** The fields that only some kinds have, with their names in the API. */
const OWN_FIELDS: { field: keyof GoalChanges; name: string; kinds: GoalKind[] }[] = [
  { field: 'dueAt', name: 'due_at', kinds: ['chapters', 'assignment', 'exam'] },
  { field: 'notBefore', name: 'not_before', kinds: ['chapters', 'assignment', 'exam'] },
  { field: 'repeat', name: 'repeat', kinds: ['assignment', 'habit'] },
  { field: 'beforeEachLesson', name: 'before_each_lesson', kinds: ['assignment'] },
  { field: 'examMinutes', name: 'exam_minutes', kinds: ['exam'] },
];

export const kindOfGoal = (goal: Pick<Goal, 'kind'>): GoalKind => goal.kind ?? 'chapters';

/** Clients send back what they were shown. Only what differs from the stored goal is a change. */
export function realChanges(stored: Goal | undefined, given: GoalChanges): GoalChanges {
  const { dueAt, notBefore, rounds } = given;
  const normalised: GoalChanges = {
    ...given,
    dueAt: dueAt && inUtc(dueAt),
    notBefore: notBefore && inUtc(notBefore),
    rounds: rounds?.map((round) => ({ ...round, dueAt: inUtc(round.dueAt) })),
  };
  const present: Record<string, unknown> = { ...stored, examMinutes: stored?.exam?.minutes };
  return Object.fromEntries(
    Object.entries<unknown>(normalised).filter(
      ([field, value]) => value !== undefined && !isDeepStrictEqual(value, present[field] ?? null),
    ),
  );
}

function checkKind(kind: GoalKind, changes: GoalChanges): void {
  if (changes.kind && changes.kind !== kind) {
    throw fieldRefusal('kind', `it stays "${kind}"; add a new goal for another kind.`);
  }
  const foreign = OWN_FIELDS.find(({ field, kinds }) => changes[field] && !kinds.includes(kind));
  if (foreign) {
    throw fieldRefusal(
      foreign.name,
      `it is for the kinds ${foreign.kinds.join(', ')}, not for ${kind}.`,
    );
  }
}

function missing(field: string, why: string): Error {
  return fieldRefusal(field, why, { code: 'required' }, 'missing-value');
}

function checkComplete(schedule: Schedule, goal: Goal, changes: GoalChanges): void {
  const { kind, minutes = 0 } = goal;
  if (changes.courseId && !schedule.courses[changes.courseId]) {
    throw fieldRefusal(
      'course_id',
      `there is no course ${changes.courseId}.`,
      undefined,
      'not-found',
    );
  }
  if (kind === 'assignment' || kind === 'habit') {
    if (!minutes) throw missing('minutes', 'say how long it takes.');
    if (changes.entries?.some(({ itemId }) => !itemId)) {
      throw fieldRefusal('items', `the sittings of this ${kind} come from its minutes.`);
    }
  } else if (
    !minutes &&
    (changes.entries ?? (schedule.goals[goal.id] ? undefined : []))?.length === 0
  ) {
    throw missing('items', `a goal needs at least one${kind ? ', or else minutes' : ''}.`);
  }
  if (kind === 'habit' && minutes > MAX_SITTING_MINUTES) {
    const cause = { code: 'too-big', values: { max: MAX_SITTING_MINUTES } } as const;
    throw fieldRefusal('minutes', `a habit takes at most ${MAX_SITTING_MINUTES} a day.`, cause);
  }
  if (kind === 'exam' && !goal.dueAt) throw missing('due_at', 'say when the exam starts.');
  if (kind === 'assignment' && goal.repeat && !goal.dueAt) {
    throw missing('due_at', 'a repeat counts from the first deadline.');
  }
  if (goal.beforeEachLesson && !goal.courseId) throw missing('course_id', 'say whose lessons.');
}

const keptUnlessCleared = <Value>(
  given: Value | null | undefined,
  stored?: Value,
): Value | undefined => (given === undefined ? stored : (given ?? undefined));

function newGoal(
  schedule: Schedule,
  { name = '', kind, entries = [], minutes }: GoalChanges,
): Goal {
  const sections = sumOf(
    entries,
    (one) => one.duration ?? lengthFields(one.minutes ?? 90).duration,
  );
  return {
    id: idSeries(schedule, 'goal')(),
    name,
    kind: kind === 'chapters' ? undefined : kind,
    startDate: '',
    endDate: '',
    mode: 'auto',
    strategy: 'steady',
    totalSlots: sections || lengthFields(minutes ?? 0).duration,
    allowFillerCourse: false,
    excludedBlocks: [],
  };
}

/** Listed chapters or topics have lengths of their own, so their goal keeps none. */
function ownMinutesOf(
  base: Goal,
  { minutes, entries }: GoalChanges,
  isNew: boolean,
): number | undefined {
  if (base.kind === 'assignment' || base.kind === 'habit') return minutes ?? base.minutes;
  const hasNoList = base.kind === 'exam' && !entries?.length && (isNew || entries || base.minutes);
  return hasNoList ? (minutes ?? base.minutes) : undefined;
}

function withFields(base: Goal, changes: GoalChanges, isNew: boolean): Goal {
  const { priority = base.priority } = changes;
  const atLessons = changes.beforeEachLesson ?? (changes.repeat ? false : base.beforeEachLesson);
  const repeat = keptUnlessCleared(changes.repeat, base.repeat);
  const exam = base.kind === 'exam' && {
    eventId: base.exam?.eventId ?? 0,
    minutes: changes.examMinutes ?? base.exam?.minutes ?? USUAL_EXAM_MINUTES,
    hasReviews: changes.hasReviews ?? base.exam?.hasReviews ?? true,
  };
  return {
    ...base,
    name: changes.name ?? base.name,
    priority: priority === 'normal' ? undefined : priority,
    courseId: keptUnlessCleared(changes.courseId, base.courseId),
    mode: changes.mode ?? base.mode,
    strategy: changes.strategy ?? base.strategy,
    totalSlots: changes.totalSlots ?? base.totalSlots,
    allowFillerCourse: changes.allowFillerCourse ?? base.allowFillerCourse,
    excludedBlocks: changes.excludedBlocks ?? base.excludedBlocks,
    minutes: ownMinutesOf(base, changes, isNew),
    ownEstimate: changes.ownEstimate ?? (changes.minutes ? undefined : base.ownEstimate),
    dueAt: atLessons ? undefined : keptUnlessCleared(changes.dueAt, base.dueAt),
    notBefore: keptUnlessCleared(changes.notBefore, base.notBefore),
    repeat: atLessons ? undefined : (repeat ?? (base.kind === 'habit' ? EVERY_DAY : undefined)),
    beforeEachLesson: atLessons || undefined,
    exam: exam || undefined,
    source:
      base.source && changes.minutes ? { ...base.source, isLengthAssumed: undefined } : base.source,
  };
}

/** A new goal, or a stored one after `realChanges`. Its items are not looked at. */
export function goalAfter(
  schedule: Schedule,
  clock: LocalClock,
  stored: Goal | undefined,
  changes: GoalChanges,
): Goal {
  const base = stored ?? newGoal(schedule, changes);
  checkKind(kindOfGoal(base), changes);
  const goal = withFields(base, changes, !stored);
  checkComplete(schedule, goal, changes);
  return withDates({ schedule, clock, stored, goal, changes });
}
