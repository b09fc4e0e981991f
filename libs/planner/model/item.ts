import { USUAL_SECTION_MINUTES } from '#contracts/values';
import { groupBy, sumOf } from '#collections';
import type { Day } from '#rules/calendar';
import { contains, DAY_MINUTES, type LocalMinute, minuteOn, type Span } from '#time/span';
import type { Problem, ProblemGoal, ProblemItem } from '../problem';

/** Work should be ready so long before it is due. */
const MARGIN_MINUTES = 12 * 60;
/** The part of its days over which work with a deadline is spread; the rest is for setbacks. */
const SPREAD_SHARE = 0.8;
/** If so much of a round lies after its deadline, moving only that would cram the last days. */
const LATE_SHARE_TO_PACE_ANEW = 0.25;

/** A problem's item, with its days worked out. Days are indexes into the calendar. */
export interface Item extends Omit<ProblemItem, 'length' | 'at'> {
  /** Its place among all items, goal by goal and in study order. */
  index: number;
  goal: ProblemGoal;
  /** 0 for an item in minutes. */
  sections: number;
  /** For an item in sections, about as many. */
  minutes: number;
  /** Where it is before planning. */
  home?: Span;
  /** Its dates have moved away from its home, so the search gives that no weight. */
  isPacedAnew: boolean;
  /** The items of its round that it keeps an order with, itself included. */
  sequence: readonly Item[];
  /** Its window, cut to what is left of the calendar. */
  firstDay: number;
  lastDay: number;
  /** Work that ends after this is at the last minute. */
  readyBy: LocalMinute;
  /** The last day that leaves a margin before its deadline. */
  lastSafeDay: number;
  /** Where an even pace, or its goal's strategy, would put it. */
  pacedDay: number;
}

export function dayOf({ calendar }: Problem, minute: LocalMinute): number {
  return Math.floor((minute - (calendar[0]?.midnight ?? 0)) / DAY_MINUTES);
}

function sectionMinutesOn(day: Day | undefined): number {
  const first = day?.sections[0];
  return first ? first.end - first.start : USUAL_SECTION_MINUTES;
}

function itemOf(problem: Problem, goal: ProblemGoal, stated: ProblemItem, index: number): Item {
  const { length, at, window, deadline } = stated;
  const firstDay = Math.max(0, dayOf(problem, Math.max(window.start, problem.now)));
  const lastDay = Math.min(problem.calendar.length - 1, dayOf(problem, window.end - 1));
  const safeDay = deadline === undefined ? lastDay : dayOf(problem, deadline - MARGIN_MINUTES) - 1;
  const sections = 'sections' in length ? length.sections : 0;
  const minutes =
    'minutes' in length ? length.minutes : sections * sectionMinutesOn(problem.calendar[firstDay]);
  return {
    // Field by field, since the search is much quicker if all items have one layout in memory.
    id: stated.id,
    name: stated.name,
    window,
    deadline,
    isFixed: stated.isFixed ?? false,
    isSettled: stated.isSettled ?? false,
    isByHand: stated.isByHand ?? false,
    round: stated.round,
    idealDate: stated.idealDate,
    review: stated.review,
    readyBy: goal.kind === 'assignment' && deadline ? deadline - MARGIN_MINUTES : window.end,
    index,
    goal,
    sections,
    minutes,
    // An item whose length was changed keeps its start if it can.
    home: at && !sections && !stated.isFixed ? { start: at.start, end: at.start + minutes } : at,
    isPacedAnew: false,
    sequence: [],
    firstDay,
    lastDay,
    lastSafeDay: stated.review ? lastDay : Math.max(firstDay, Math.min(lastDay, safeDay)),
    pacedDay: firstDay,
  };
}

/** The days that are left are shared among the items that are left. */
function pace(problem: Problem, round: readonly Item[]): void {
  const ahead = round.filter(({ home }) => !home || home.start >= problem.now);
  ahead.forEach((item, rank) => {
    const { firstDay, lastSafeDay, deadline, idealDate, goal } = item;
    const days = (lastSafeDay - firstDay + 1) * (deadline === undefined ? 1 : SPREAD_SHARE);
    const offset = Math.floor(((2 * rank + 1) * days) / (2 * ahead.length));
    const paced = firstDay + (goal.strategy === 'rapid' ? 0 : offset);
    const given = idealDate && dayOf(problem, minuteOn(idealDate));
    item.pacedDay =
      typeof given === 'number' ? Math.max(firstDay, Math.min(given, lastSafeDay)) : paced;
  });
}

function markPacedAnew(round: readonly Item[]): void {
  const movable = round.filter(({ isFixed, sections }) => !isFixed && !sections);
  const late = movable.filter(({ home, deadline = Infinity }) => home && home.end > deadline);
  const minutesOf = (items: Item[]): number => sumOf(items, ({ minutes }) => minutes);
  const isWholeRound = minutesOf(late) >= LATE_SHARE_TO_PACE_ANEW * minutesOf(movable);
  for (const item of movable) {
    const isOutside = item.home !== undefined && !contains(item.window, item.home);
    item.isPacedAnew = isOutside || (isWholeRound && !item.isByHand);
  }
}

export function itemsOf(problem: Problem): Item[] {
  let count = 0;
  return problem.goals.flatMap((goal) => {
    const items = goal.items.map((item) => itemOf(problem, goal, item, count++));
    for (const round of groupBy(items, (item) => item.round).values()) markPacedAnew(round);
    const standsAlone = ({ review }: Item): boolean => goal.kind === 'habit' || !!review;
    for (const round of groupBy(items, (item) =>
      standsAlone(item) ? item : item.round,
    ).values()) {
      pace(problem, round);
      const sequence = round.filter(({ isSettled }) => !isSettled);
      for (const item of round) item.sequence = item.isSettled ? [item] : sequence;
    }
    return items;
  });
}
