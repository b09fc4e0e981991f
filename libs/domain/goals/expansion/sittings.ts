import { sumOf } from '#collections';
import { Refusal } from '#contracts/refusal';
import {
  type Item,
  MAX_ITEMS_PER_USER,
  type PlannedFields,
  plannedFieldsOf,
} from '#contracts/schedule/goal';
import { MIN_SITTING_MINUTES } from '#contracts/schedule/settings';
import type { Span } from '#time/span';
import { holds } from '#time/span-sets';
import { settingsOf } from '../../study-settings';
import { isDone, lengthFields, plannedMinutes, spanOfItem, spentMinutes } from '../items';
import type { Expansion } from './expansion';
import { freeTimeOfGoal, habitMinutesByDay } from './free-time';
import { evenSittings, longestSitting, sittingLimit } from './sitting-lengths';

/** One round, chapter or topic: work with one estimate, which is split into sittings. */
export interface Piece {
  name: string;
  /** What its sittings have in common. */
  fields: Pick<Item, 'order' | 'round' | 'topic'> & PlannedFields;
  sittings: Item[];
  minutesLeft: number;
}

export function openMinutes({ schedule }: Expansion, sittings: readonly Item[]): number {
  return sumOf(sittings, (item) => (isDone(schedule, item) ? 0 : plannedMinutes(schedule, item)));
}

/** What is left of work that is now thought to take `minutes` in all. */
export function leftOfEstimate(
  { schedule }: Expansion,
  sittings: readonly Item[],
  minutes: number,
): number {
  return Math.max(0, minutes - sumOf(sittings, (item) => spentMinutes(schedule, item)));
}

/** Sittings that are planned ahead come first, since they are the last to be given up. */
function inOrderOfKeeping({ schedule, clock }: Expansion, open: Item[]): Item[] {
  const isAhead = (item: Item): boolean => (spanOfItem(schedule, item)?.end ?? 0) > clock.now;
  return open.toSorted((a, b) => Number(isAhead(b)) - Number(isAhead(a)) || a.id - b.id);
}

/** The free time ahead, and the longest sittings in which the work fits it. */
interface Room {
  free: Span[];
  limit: number;
}

/** Whether an item has a place that no plan will take it from. */
function keepsPlace({ schedule, clock }: Expansion, item: Item, { free }: Room): boolean {
  const place = spanOfItem(schedule, item);
  if (!place) return false;
  return place.start <= clock.now || !!schedule.placements[item.id]?.byHand || holds(free, place);
}

/** The open sittings that stay as they are, when so many minutes are left. */
function keptOf(expansion: Expansion, open: Item[], minutesLeft: number, room: Room): Item[] {
  const [{ schedule }, { limit }] = [expansion, room];
  const longest = longestSitting(settingsOf(schedule));
  const fitting: Item[] = [];
  let rest = minutesLeft;
  for (const item of open) {
    const isShortEnough =
      (item.minutes ?? Infinity) <= (keepsPlace(expansion, item, room) ? longest : limit);
    if (!isShortEnough || plannedMinutes(schedule, item) > rest) continue;
    fitting.push(item);
    rest -= plannedMinutes(schedule, item);
  }
  if (rest === 0) return fitting;
  if (minutesLeft <= limit) return [];

  // Only a place is worth keeping a length for, and not at the price of a scrap.
  const placed = fitting.filter((item) => spanOfItem(schedule, item));
  const leavesScrap = minutesLeft - openMinutes(expansion, placed) < MIN_SITTING_MINUTES;
  return leavesScrap ? placed.slice(0, -1) : placed;
}

function resized(expansion: Expansion, piece: Piece, room: Room): Item[] {
  const { schedule } = expansion;
  const done = piece.sittings.filter((item) => isDone(schedule, item));
  const open = inOrderOfKeeping(
    expansion,
    piece.sittings.filter((item) => !isDone(schedule, item)),
  );
  const kept = keptOf(expansion, open, piece.minutesLeft, room);
  const rest = piece.minutesLeft - openMinutes(expansion, kept);

  const spare = open.filter((item) => !kept.includes(item));
  const inherited = plannedFieldsOf(piece.sittings.at(-1));
  const made = evenSittings(rest, room.limit).map((minutes, index) => ({
    ...(spare[index] ?? { ...expansion.newIds(), name: piece.name, ...inherited, ...piece.fields }),
    ...lengthFields(minutes),
  }));
  return [...done, ...kept, ...made].sort((a, b) => a.id - b.id);
}

/** The sittings of each piece. Those that exist are kept as far as what is left allows. */
export function sittingsOf(expansion: Expansion, pieces: readonly Piece[], window: Span): Item[][] {
  const { schedule, clock } = expansion;
  const settings = settingsOf(schedule);
  const lengths = pieces.map(({ minutesLeft }) => minutesLeft).filter((minutes) => minutes > 0);
  checkSittingCount(
    expansion,
    sumOf(lengths, (minutes) => minutes),
  );
  const ahead = { start: Math.max(window.start, clock.now), end: window.end };
  const free = lengths.length > 0 ? freeTimeOfGoal(expansion, ahead) : [];
  const time = { free, habitMinutes: habitMinutesByDay(schedule.items) };
  const room = { free, limit: sittingLimit(lengths, time, settings) };

  return pieces.map((piece) =>
    resized(expansion, piece, room).map((item, index, all) => ({
      ...item,
      ...piece.fields,
      name: all.length > 1 ? `${piece.name} (${index + 1}/${all.length})` : piece.name,
    })),
  );
}

/** Refuses work that is sure to pass the limit, before its sittings are made. */
export function checkSittingCount({ schedule }: Expansion, minutes: number): void {
  if (minutes / longestSitting(settingsOf(schedule)) > MAX_ITEMS_PER_USER) throw tooManyItems();
}

export function tooManyItems(): Refusal {
  const why = `minutes: a student has at most ${MAX_ITEMS_PER_USER} unfinished sittings.`;
  return new Refusal('limit-exceeded', why).because({
    code: 'too-many',
    field: 'minutes',
    values: { max: MAX_ITEMS_PER_USER },
  });
}
