import { groupBy, memoize } from '#collections';
import type { Goal, Item } from '#contracts/schedule/goal';
import type { LocalDate } from '#contracts/values';
import { addDays } from '#time/dates';
import { DAY_MINUTES, type LocalMinute, minuteOn, minutesOf, type Span } from '#time/span';
import { within, without } from '#time/span-sets';
import { timeClosedTo } from '../rules/open-time';
import type { Schedule } from '../schedule';
import { studyHoursOfPlan } from '../study-settings';
import { type LocalClock, localClock } from '../time/local-clock';

/** New material ends this long before an exam, so that two reviews of it still fit. */
const DAYS_KEPT_FOR_REVIEWS = 8;

/**
 * `open` work is to be planned, whether it has a place or not. `overdue` work waits for a new
 * deadline. `lapsed` work is wanted no more: a habit's lost day, or study for an exam that is over.
 */
type WorkState = 'open' | 'done' | 'overdue' | 'lapsed';

/** An item, with all that its goal says about when it may be done. */
export interface Work {
  item: Item;
  goal: Goal;
  state: WorkState;
  /** It must lie inside this. The start may be in the past. */
  window: Span;
  /** The moment that it should be ready well before, if its goal has one. */
  deadline?: LocalMinute;
  /**
   * It starts once this item has ended, and at least `minDays` days later; `idealDays` later is
   * best. If that item is open and left out, so is this one.
   */
  after?: { itemId: number; minDays: number; idealDays?: number };
}

const endOf = (date: LocalDate): LocalMinute => minuteOn(date) + DAY_MINUTES;

/** The days kept for reviews shrink as the exam nears, so a late topic can still be learnt. */
function learningEnd(exam: LocalMinute, now: LocalMinute): LocalMinute {
  const daysLeft = Math.floor(exam / DAY_MINUTES) - Math.floor(now / DAY_MINUTES);
  const kept = Math.min(DAYS_KEPT_FOR_REVIEWS, Math.floor(daysLeft / 4));
  return kept > 0 ? (Math.floor(exam / DAY_MINUTES) - kept + 1) * DAY_MINUTES : exam;
}

function windowOf(goal: Goal, item: Item, clock: LocalClock): Pick<Work, 'window' | 'deadline'> {
  const { date, round, review } = item;
  if (date) return { window: { start: minuteOn(date), end: endOf(date) } };

  const opensAt = round ? round.opensAt : goal.notBefore;
  const start = opensAt ? clock.minuteAt(opensAt) : minuteOn(goal.startDate);
  const dueAt = round?.dueAt ?? goal.dueAt;
  if (!dueAt) return { window: { start, end: endOf(goal.endDate) } };

  const deadline = clock.minuteAt(dueAt);
  if (review) {
    const latest = review.latest ? endOf(review.latest) : deadline;
    const window = {
      start: review.earliest ? minuteOn(review.earliest) : start,
      end: latest > clock.now ? Math.min(latest, deadline) : deadline,
    };
    return { window, deadline };
  }
  const end = goal.exam?.hasReviews ? learningEnd(deadline, clock.now) : deadline;
  return { window: { start, end }, deadline };
}

function stateOf(schedule: Schedule, goal: Goal, item: Item, isPast: boolean): WorkState {
  const progress = schedule.progress[item.id];
  if (progress === 'done') return 'done';
  if (goal.kind === 'habit') return isPast || progress === 'missed' ? 'lapsed' : 'open';
  if (!isPast) return 'open';
  return goal.kind === 'exam' ? 'lapsed' : 'overdue';
}

function workOfGoal(schedule: Schedule, goal: Goal, items: Item[], clock: LocalClock): Work[] {
  const lastOfRound = new Map<number | undefined, number>();
  const lastOfTopic = new Map<number | undefined, number>();
  const afterOf = ({ id, date, round, topic, review }: Item): Work['after'] => {
    const itemId = review ? lastOfTopic.get(topic?.id) : lastOfRound.get(round?.key);
    lastOfTopic.set(topic?.id, id);
    if (!review && !date) lastOfRound.set(round?.key, id);
    if (itemId === undefined) return undefined;
    return review ? { itemId, minDays: 1, idealDays: review.gapDays } : { itemId, minDays: 0 };
  };

  return items
    .toSorted(
      (a, b) =>
        a.order - b.order || (a.review?.number ?? 0) - (b.review?.number ?? 0) || a.id - b.id,
    )
    .map((item) => {
      const times = windowOf(goal, item, clock);
      const state = stateOf(schedule, goal, item, times.window.end <= clock.now);
      return { item, goal, state, ...times, after: afterOf(item) };
    });
}

const itemsByGoal = memoize((items: Schedule['items']) =>
  groupBy(Object.values(items), ({ classId }) => classId),
);

/** The goals that have an item which is not done, or else passes `matters`. After some years, most have none. */
export function goalsUnderWay(schedule: Schedule, matters?: (item: Item) => boolean): Goal[] {
  return Object.values(schedule.goals).filter(({ id }) =>
    itemsByGoal(schedule.items)
      .get(id)
      ?.some((item) => schedule.progress[item.id] !== 'done' || matters?.(item)),
  );
}

/** Every item of these goals, by goal and in study order, so that `after` always points back. */
export function workOf(
  schedule: Schedule,
  now: Date,
  goals: readonly Goal[] = Object.values(schedule.goals),
): Work[] {
  const clock = localClock(schedule, now);
  const items = itemsByGoal(schedule.items);
  return goals.flatMap((goal) => workOfGoal(schedule, goal, items.get(goal.id) ?? [], clock));
}

export function unfinishedWork(schedule: Schedule, now: Date): Work[] {
  return workOf(schedule, now, goalsUnderWay(schedule)).filter(isUnfinished);
}

export function openWork(schedule: Schedule, now: Date): Work[] {
  return unfinishedWork(schedule, now).filter(({ state }) => state === 'open');
}

export function isUnfinished({ state }: Work): boolean {
  return state === 'open' || state === 'overdue';
}

/**
 * Whether this is a habit's day that the student keeps free, by a rule, the study hours or a day
 * off. Its item stays stored, so that it is planned again if the day opens.
 */
export function isRuledOut(schedule: Schedule, work: Work, today: LocalDate): boolean {
  const { item, goal, state, window } = work;
  const { id, date, minutes = 0 } = item;
  if (!date || state !== 'open' || schedule.placements[id]) return false;

  const hours = within(studyHoursOfPlan(schedule, addDays(date, -1), date), window);
  const closed = timeClosedTo(schedule, { goalId: goal.id, itemId: id }, window, today);
  const hasRoom = (spans: Span[]): boolean => spans.some((span) => minutesOf(span) >= minutes);
  return hours.length === 0 || (hasRoom(hours) && !hasRoom(without(hours, closed)));
}

/** The work without the days that are ruled out. */
export function withoutRuledOut(schedule: Schedule, work: Work[], today: LocalDate): Work[] {
  return work.filter((one) => !isRuledOut(schedule, one, today));
}
