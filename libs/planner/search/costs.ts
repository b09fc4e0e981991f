import type { Priority } from '#contracts/schedule/goal';
import type { Item } from '../model/item';
import type { Model } from '../model/model';

/** The parts of the score, the most important first. */
export const TIERS = ['lost', 'soft', 'moved', 'shape'] as const;
export type Tier = (typeof TIERS)[number];

/** The parts of a score, or what one unit of each weighs. */
export interface Costs {
  /** What is left out, by priority and size. */
  lost: number;
  /** Broken preferences. */
  soft: number;
  /** Items that left their place, and what is as bad: crammed days and last-minute work. */
  moved: number;
  shape: number;
  /** Not in the score: of two equal plans, the one that leaves out later items wins. */
  tie: number;
}

export const NO_COSTS: Readonly<Costs> = { lost: 0, soft: 0, moved: 0, shape: 0, tie: 0 };

// Shape. Every figure is a multiple of a power of two, so that sums stay exact however often they change.

/** For an item inside a lesson. */
export const EMBEDDING_COST = 2;
/** What an item in sections adds for each other on its day, so that n of them cost n(n-1). */
export const CROWDING_COST = 2;
/** Times the square of a day's minutes. Moving an hour to a day with two less saves about 3.5. */
export const LOAD_COST = 1 / 2048;
/** The same for a week. Days hold few items, so even days alone can leave uneven weeks. */
export const WEEK_LOAD_COST = 1 / 8192;
/** The part of a day's lessons and events that counts as load. */
export const DUTY_SHARE = 1 / 3;
/** Cramming a day by so many minutes is as bad as moving an item. */
export const CRAMMED_MINUTES_PER_MOVE = 15;
/** So is doing so many minutes of an assignment in the last hours before it is due. */
export const RUSHED_MINUTES_PER_MOVE = 20;
/** For each day in the margin before a deadline. */
export const LATE_COST = 48;
/** For two sittings of one piece of work on one day. */
const SAME_DAY_COST = 8;
/** For a review at twice its ideal distance. */
const SPACING_COST = 6;
/** For each day between an hour of work and its ideal day. An exam's topics fill the quiet days. */
const DRIFT_COST_PER_HOUR = { chapters: 1, assignment: 1, habit: 0, exam: 1 / 16, rapid: 3 };

/** An exam with so many topics makes the load itself, and keeps to a pace that allows for its reviews. */
const LONG_EXAM = { sittings: 30, driftCostPerHour: 1 / 4 };
/** The other reviews only keep their distance from the sitting before. */
const LAST_REVIEW_DRIFT_COST = 1 / 4;

const rounded = (cost: number): number => Math.ceil(cost * 64) / 64;

export function driftCostOf({ sections, minutes, goal, review, sequence }: Item): number {
  if (sections) return 1;
  if (review) return review.isLast ? LAST_REVIEW_DRIFT_COST : 0;
  if (goal.kind === 'exam' && sequence.length > LONG_EXAM.sittings) {
    return rounded((LONG_EXAM.driftCostPerHour * minutes) / 60);
  }
  return rounded(
    (DRIFT_COST_PER_HOUR[goal.strategy === 'rapid' ? 'rapid' : goal.kind] * minutes) / 60,
  );
}

/** For a review, of each day off its ideal distance; otherwise, of sharing a day with the item before. */
export function spacingCostOf({ review, sections, goal }: Item): number {
  if (review) return review.isLast ? SPACING_COST / 2 : rounded(SPACING_COST / review.idealDays);
  return sections || goal.kind === 'exam' || goal.strategy === 'rapid' ? 0 : SAME_DAY_COST;
}

export const PRIORITIES: readonly Priority[] = ['low', 'normal', 'high'];
/** How many times as much it costs to leave out an item of the next priority, or a prized one. */
const PRIORITY_FACTOR = 64;
export const PRIZE_FACTOR = 9;
const REVIEW_SHARE = 1 / 4;

/**
 * Gives what it costs to leave out an item: its minutes, or 1 if all items are in sections.
 * The last sitting of an assignment, and any that is placed, answers for all of it, so whole ones
 * beat scraps of many.
 */
export function lossesAmong(items: readonly Item[]): (item: Item) => number {
  const priorities = PRIORITIES.filter((one) => items.some(({ goal }) => goal.priority === one));
  const countsItems = items.every(({ sections }) => sections);
  const sizeOf = (item: Item): number => {
    const { minutes, review, goal, sequence, home } = item;
    if (review) return Math.ceil(minutes * REVIEW_SHARE);
    const completes = goal.kind === 'assignment' && (home ?? sequence.at(-1) === item);
    return completes ? sequence.reduce((sum, one) => sum + one.minutes, minutes) : minutes;
  };
  return (item) =>
    PRIORITY_FACTOR ** priorities.indexOf(item.goal.priority) * (countsItems ? 1 : sizeOf(item));
}

/** More than any change of shape that one move could bring. */
const MOVE_WEIGHT = 16_384;
/** The weights stop growing with the problem here, or doubles would lose the small parts. */
const MOST_OUTWEIGHED = { moves: 200, preferences: 100, crammedQuarterHours: 48 };
const TIE_WEIGHT = 2 ** -13;
/** What a move weighs, in units of shape, while the search roams. */
const LENIENT_MOVE = 60;

/** Weights under which one unit of a part outweighs what the later parts can add up to. */
export function weightsFor(model: Model): Costs {
  const movable = model.items.filter(({ isFixed }) => !isFixed);
  const homes = movable.filter(({ home }) => home).length;
  const preferences = movable
    .map((item) => model.rulesOf(item))
    .flatMap(({ restrictions, quotas }) => [...restrictions, ...quotas])
    .filter(({ isSoft }) => isSoft).length;
  const { maxMinutesPerDay, preferredMinutesPerDay } = model.settings;
  const cramming =
    (maxMinutesPerDay ?? preferredMinutesPerDay) ? MOST_OUTWEIGHED.crammedQuarterHours : 0;

  const soft = MOVE_WEIGHT * (Math.min(homes, MOST_OUTWEIGHED.moves) + cramming + 1);
  const lost = soft * (Math.min(preferences, MOST_OUTWEIGHED.preferences) + 1);
  return { lost, soft, moved: MOVE_WEIGHT, shape: 1, tie: TIE_WEIGHT };
}

/** The same weights, but with the counts so light that shape can outweigh them. */
export function lenient(weights: Costs): Costs {
  const scale = LENIENT_MOVE / weights.moved;
  return {
    ...weights,
    lost: weights.lost * scale,
    soft: weights.soft * scale,
    moved: LENIENT_MOVE,
  };
}

/** How much worse `after` is than `before`. Subtracting first keeps the small parts exact. */
export function worsening(before: Costs, after: Costs, weights: Costs): number {
  return (
    (after.lost - before.lost) * weights.lost +
    (after.soft - before.soft) * weights.soft +
    (after.moved - before.moved) * weights.moved +
    (after.shape - before.shape) * weights.shape +
    (after.tie - before.tie) * weights.tie
  );
}
