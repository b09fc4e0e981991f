import { groupBy, range } from '#collections';
import { DAY_MINUTES, type LocalMinute, minutesOf, type Span } from '#time/span';
import { minutesIn, widened, within } from '#time/span-sets';
import type { Option } from '../model/options';
import type { ProblemGoal } from '../problem';
import type { Board } from './board';
import { NOWHERE, type Piece, placedBeside } from './pieces';

// The search settles each item's day. This step chooses its hour, which changes no part of the score.

const HOUR = 60;
const STEP_MINUTES = 5;
const PASSES = 3;
/** What an hour costs that lies before the morning, in the evening, or in the night. */
const UNSOCIAL = [
  { from: 0, to: 9 * HOUR, cost: 1.5 },
  { from: 18 * HOUR, to: 2 * DAY_MINUTES, cost: 1 },
  { from: 21 * HOUR, to: 2 * DAY_MINUTES, cost: 2 },
  { from: 0, to: 6 * HOUR, cost: 4 },
];
/** For each hour of the day that has passed, so that of equal hours the earlier wins. */
const DELAY_COST = 0.06;
/** For sitting down anew, not soon after or before another item. A short item is hardly worth that. */
const FRESH_START = { withinMinutes: 10, cost: 0.25, ifShort: 1, shortMinutes: 40 };
/** For each hour by which items in a row, breaks included, last longer than this. */
const LONG_RUN = { minutes: 150, cost: 1.5 };
/** For each hour of lessons and events within an hour on either side. */
const BESIDE_DUTIES = { minutes: HOUR, cost: 0.25 };
/** For a start that is not on the half hour, the quarter, or the five. */
const ODD_START = [
  { unit: 30, cost: 0.06 },
  { unit: 15, cost: 0.06 },
  { unit: STEP_MINUTES, cost: 0.3 },
];
/** For a habit that is not at its hour, and for each hour that it is off. */
const UNSTEADY = { cost: 5, perHour: 1 };
const FIRST_BLOCK_SECTIONS = 2;

const timeOfDay = (moment: LocalMinute): number => moment % DAY_MINUTES;

function costOfTimeOfDay(start: number, minutes: number): number {
  let cost = (DELAY_COST * start) / HOUR;
  for (const { from, to, cost: perHour } of UNSOCIAL) {
    cost += (perHour * Math.max(0, Math.min(to, start + minutes) - Math.max(from, start))) / HOUR;
  }
  for (const odd of ODD_START) cost += start % odd.unit === 0 ? 0 : odd.cost;
  return cost;
}

/** The minute of the day at which a habit already is, or else the best that most of its days have free. */
function steadyStartOf(habit: readonly Piece[], taken: ReadonlyMap<ProblemGoal, number>): number {
  const minutes = habit[0]?.item.minutes ?? 0;
  const isTaken = (start: number): boolean =>
    [...taken].some(([goal, other]) => {
      const length = goal.items[0]?.length;
      const otherMinutes = length && 'minutes' in length ? length.minutes : 0;
      const rest = habit[0]?.rest ?? 0;
      return start < other + otherMinutes + rest && other < start + minutes + rest;
    });
  const costAt = (start: number): number => {
    let cost = costOfTimeOfDay(start, minutes) + (isTaken(start) ? UNSTEADY.cost : 0);
    for (const { option, options, isAtHome, home } of habit) {
      const isOpen = isAtHome
        ? timeOfDay(home) === start
        : options[option?.day ?? 0]?.some(
            ({ first, last, breaks }) =>
              breaks <= (option?.breaks ?? 0) &&
              timeOfDay(first) <= start &&
              start <= timeOfDay(last),
          );
      if (!isOpen) cost += (2 * UNSTEADY.cost) / habit.length;
    }
    return cost;
  };
  const starts = range(0, DAY_MINUTES / STEP_MINUTES - 1).map((step) => step * STEP_MINUTES);
  const costs = starts.map(costAt);
  return starts[costs.indexOf(Math.min(...costs))] ?? 0;
}

class HourChooser {
  private readonly steadyStarts = new Map<ProblemGoal, number>();

  constructor(private readonly board: Board) {
    const habits = board.pieces.filter(({ item, option }) => item.goal.kind === 'habit' && option);
    for (const [goal, days] of groupBy(habits, ({ item }) => item.goal)) {
      if (days.every(({ isAtHome }) => isAtHome)) continue;
      this.steadyStarts.set(goal, steadyStartOf(days, this.steadyStarts));
    }
  }

  arrange(day: number): void {
    const pieces = this.board.day(day).pieces.filter(({ isAtHome }) => !isAtHome);
    if (pieces.some(({ item }) => this.steadyStarts.has(item.goal)))
      this.giveHabitsFirstChoice(pieces);
    // The search packs a day from its start, so the last item has the most room to move.
    for (let pass = 0; pass < PASSES; pass++) {
      for (const piece of pieces.toSorted((a, b) => b.start - a.start)) {
        const { option, start } = piece;
        if (!option) continue;
        this.board.lift(piece);
        if (!this.put(piece, option, start, 'best')) this.board.put(piece, option, start);
      }
    }
  }

  /** Leaves the day as it was if the others then find no room. */
  private giveHabitsFirstChoice(pieces: readonly Piece[]): void {
    const { board, steadyStarts } = this;
    const places = pieces.flatMap((piece) =>
      piece.option ? [{ piece, option: piece.option, start: piece.start }] : [],
    );
    const byKind = groupBy(places, ({ piece }) => steadyStarts.has(piece.item.goal));
    for (const piece of pieces) board.lift(piece);
    const fits =
      (byKind.get(true) ?? []).every(({ piece, option, start }) =>
        this.put(piece, option, start, 'best'),
      ) &&
      (byKind.get(false) ?? []).every(({ piece, option, start }) =>
        this.put(piece, option, start, 'first'),
      );
    if (fits) return;
    for (const piece of pieces) board.lift(piece);
    for (const { piece, option, start } of places) board.put(piece, option, start);
  }

  /** Puts a lifted piece on the day of its former option, in one that is no worse. */
  private put(piece: Piece, former: Option, was: LocalMinute, which: 'best' | 'first'): boolean {
    const { board } = this;
    const from = placedBeside(piece.chain, piece.rank, -1)?.end ?? 0;
    const until = placedBeside(piece.chain, piece.rank, 1)?.start ?? Infinity;
    let best: { option: Option; start: LocalMinute; cost: number } | undefined;

    for (const option of piece.options[former.day] ?? []) {
      if (option.breaks > former.breaks || option.minutes > former.minutes) continue;
      if (option.isEmbedded && !former.isEmbedded) continue;
      let start = board.firstFree(piece, option, from);
      while (start !== NOWHERE && start + option.minutes <= until) {
        if (piece.strainAt(start, option.minutes) > piece.strainAt(was, former.minutes)) break;
        const cost = which === 'best' ? this.costOf(piece, option, start) : start;
        if (cost < (best?.cost ?? Infinity)) best = { option, start, cost };
        if (which === 'first') break;
        start = board.firstFree(piece, option, start + STEP_MINUTES - (start % STEP_MINUTES));
      }
    }
    if (best) board.put(piece, best.option, best.start);
    return best !== undefined;
  }

  private costOf({ item }: Piece, option: Option, start: LocalMinute): number {
    const { model } = this.board;
    if (item.sections) {
      // Daytime is best, then the day's first block, then the evening; in each, the earlier.
      const { parts, sections } = model.day(option.day);
      const evening = parts.length > 2 ? (parts.at(-1)?.[0] ?? 0) - 1 : sections.length;
      const { section } = option;
      return section >= evening ? section : (section - FIRST_BLOCK_SECTIONS + evening) % evening;
    }
    const steady = this.steadyStarts.get(item.goal);
    if (steady !== undefined) {
      const off = Math.abs(timeOfDay(start) - steady);
      const unsteady = off === 0 ? 0 : UNSTEADY.cost + (UNSTEADY.perHour * off) / HOUR;
      return unsteady + costOfTimeOfDay(timeOfDay(start), option.minutes);
    }

    const span = { start, end: start + option.minutes };
    const run = minutesOf(this.runAround(span, option.day));
    const isShort = option.minutes < FRESH_START.shortMinutes;
    const alone = run > option.minutes ? 0 : isShort ? FRESH_START.ifShort : FRESH_START.cost;
    const tooLong = Math.max(0, run - Math.max(LONG_RUN.minutes, option.minutes));
    const duties = minutesIn(within(model.busy, widened(span, BESIDE_DUTIES.minutes)));
    const strain = (LONG_RUN.cost * tooLong + BESIDE_DUTIES.cost * duties) / HOUR;
    return costOfTimeOfDay(timeOfDay(start), option.minutes) + alone + strain;
  }

  /** A span, with the items that follow it or lead up to it with little more than a break between. */
  private runAround(span: Span, day: number): Span {
    const { pieces } = this.board.day(day);
    const gap = this.board.model.settings.breakMinutes + FRESH_START.withinMinutes;
    let { start, end } = span;
    for (const later of pieces) if (later.start >= end && later.start <= end + gap) end = later.end;
    for (const earlier of pieces.toReversed()) {
      if (earlier.end <= start && earlier.end >= start - gap) start = earlier.start;
    }
    return { start, end };
  }
}

/** Moves each item that is not at home to the hour of its day that a student would like best. */
export function chooseHours(board: Board): void {
  const chooser = new HourChooser(board);
  board.days.forEach((_, day) => chooser.arrange(day));
}
