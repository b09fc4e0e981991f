import { range } from '#collections';
import { MIN_SITTING_MINUTES, type StudySettings } from '#contracts/schedule/settings';
import { dayOfMinute, minutesOf, type Span } from '#time/span';

const STEP_MINUTES = 5;
/** Tried in turn where the free time comes in stretches too short for the longest sitting. */
const SHORTER_LIMITS = [90, 60, 45, 30, MIN_SITTING_MINUTES];
const NEARLY_ALL = 0.85;

/** As few sittings as the limit allows, as even as steps of five minutes make them. */
export function evenSittings(minutes: number, limit: number): number[] {
  const count = Math.ceil(minutes / limit);
  const base = Math.floor(minutes / count / STEP_MINUTES) * STEP_MINUTES;
  const step = Math.min(STEP_MINUTES, limit - base);
  const rest = minutes - base * count;
  return range(0, count - 1).map(
    (index) => base + Math.max(0, Math.min(step, rest - index * step)),
  );
}

export function longestSitting({ maxSessionMinutes, maxMinutesPerDay }: StudySettings): number {
  return Math.min(maxSessionMinutes, maxMinutesPerDay ?? Infinity);
}

const isTooShort = (minutes: number): boolean => minutes < MIN_SITTING_MINUTES;

export interface FreeTime {
  free: readonly Span[];
  /** By day. Other work can move away to make room, but a habit cannot. */
  habitMinutes: ReadonlyMap<number, number>;
}

/** How many minutes of these sittings, taken in order, the free time holds. */
function minutesHeld(
  sittings: number[],
  { free, habitMinutes }: FreeTime,
  settings: StudySettings,
): number {
  let [next, held, day, minutesToday, habitsWaiting] = [0, 0, NaN, 0, 0];
  for (const stretch of free) {
    if (dayOfMinute(stretch.start) !== day) {
      day = dayOfMinute(stretch.start);
      minutesToday = habitsWaiting = habitMinutes.get(day) ?? 0;
    }
    let room = minutesOf(stretch);
    if (habitsWaiting > 0 && habitsWaiting <= room) {
      room -= habitsWaiting + settings.breakMinutes;
      habitsWaiting = 0;
    }
    for (let length = sittings[next]; length !== undefined; length = sittings[++next]) {
      if (length > room || minutesToday + length > (settings.maxMinutesPerDay ?? Infinity)) break;
      room -= length + settings.breakMinutes;
      minutesToday += length;
      held += length;
    }
  }
  return held;
}

/**
 * The longest sittings in which these pieces of work fit the free time. If they fit in none,
 * sittings are shortened only as far as it takes to hold nearly all that can be held.
 */
export function sittingLimit(
  pieces: readonly number[],
  time: FreeTime,
  settings: StudySettings,
): number {
  const longest = longestSitting(settings);
  const total = pieces.reduce((sum, minutes) => sum + minutes, 0);
  const limits = [longest, ...SHORTER_LIMITS.filter((limit) => limit < longest)];
  const heldWith = (limit: number): number => {
    const sittings = pieces.flatMap((minutes) => evenSittings(minutes, limit));
    const hasScraps =
      sittings.length > pieces.length && limit < longest && sittings.some(isTooShort);
    return hasScraps ? 0 : minutesHeld(sittings, time, settings);
  };
  const held = limits.map(heldWith);
  const most = Math.max(...held);
  const enough = most === total ? total : NEARLY_ALL * most;
  return limits[held.findIndex((minutes) => minutes >= enough)] ?? longest;
}
