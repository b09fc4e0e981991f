import { wholeDay } from '#rules/calendar';
import { minutesOf } from '#time/span';
import { minutesIn, within } from '#time/span-sets';
import type { Model } from '../model/model';
import { type Costs, CRAMMED_MINUTES_PER_MOVE, DUTY_SHARE, LOAD_COST } from './costs';
import type { Piece } from './pieces';

/** After a setback a day may grow to this part of the limit, or this many times the usual day. */
const CATCHING_UP = { shareOfLimit: 0.75, timesUsual: 1.25 };
/** No day counts as fuller than this with lessons and events, or it would repel even a short review. */
const MAX_DUTY_MINUTES = 600;

/** What one day of a board holds. */
export class DayLoad {
  /** In order of time. */
  readonly pieces: Piece[] = [];
  /** Of all its study, and of the fixed items alone. */
  minutes = 0;
  fixedMinutes = 0;
  /** How many items in sections there are, and how many of those are fixed. */
  crowd = 0;
  fixedCrowd = 0;
  /** Above this the day is crammed. */
  comfort = Infinity;

  constructor(
    readonly limit: number,
    private readonly duty: number,
    private readonly loadCost: number,
  ) {}

  shapeAt(minutes: number): number {
    return this.loadCost * minutes * (minutes + 2 * this.duty);
  }

  crammingAt(minutes: number): number {
    return minutes > this.comfort
      ? Math.ceil((minutes - this.comfort) / CRAMMED_MINUTES_PER_MOVE)
      : 0;
  }

  /** Of `more` minutes, after `ahead` that are not on the board yet. */
  priceOf(more: number, ahead: number, weights: Costs): number {
    const from = this.minutes + ahead;
    const to = from + more;
    if (to > this.limit) return Infinity;
    return (
      (this.shapeAt(to) - this.shapeAt(from)) * weights.shape +
      (this.crammingAt(to) - this.crammingAt(from)) * weights.moved
    );
  }
}

/** The days with only their fixed items. */
export function dayLoadsOf(model: Model): DayLoad[] {
  const weighsLoad = model.items.some(({ isFixed, sections }) => !isFixed && !sections);
  const days = model.calendar.map((day) => {
    const duty = Math.min(MAX_DUTY_MINUTES, minutesIn(within(model.busy, wholeDay(day))));
    const limit = model.settings.maxMinutesPerDay ?? Infinity;
    return new DayLoad(limit, Math.round(duty * DUTY_SHARE), weighsLoad ? LOAD_COST : 0);
  });
  for (const { isFixed, home, sections } of model.items) {
    const day = isFixed && home && days[model.dayOf(home.start)];
    if (!day) continue;
    day.minutes = day.fixedMinutes += minutesOf(home);
    if (sections) day.crowd = ++day.fixedCrowd;
  }
  return days;
}

/** A day is never crammed by what it already holds, so a sound plan has no reason to change. */
export function setComfort(model: Model, days: readonly DayLoad[], pieces: readonly Piece[]): void {
  const { maxMinutesPerDay, preferredMinutesPerDay = Infinity } = model.settings;
  const present = days.map(({ minutes }) => minutes);
  for (const { homeOption: home } of pieces) {
    if (home) present[home.day] = (present[home.day] ?? 0) + home.minutes;
  }

  let comfort = maxMinutesPerDay ? Infinity : preferredMinutesPerDay;
  // In a first plan the cost of load evens the days. In a repair it would lose to any move saved.
  if (pieces.some(({ homeOption, item }) => homeOption && !item.sections)) {
    const ahead = present.slice(Math.max(0, model.dayOf(model.problem.now)));
    const inUse = ahead.filter((minutes) => minutes > 0).sort((a, b) => a - b);
    const byHabit = (inUse[inUse.length >> 1] ?? 0) * CATCHING_UP.timesUsual;
    const byLimit = (maxMinutesPerDay ?? preferredMinutesPerDay) * CATCHING_UP.shareOfLimit;
    comfort = Math.min(comfort, Math.max(byHabit, byLimit));
  }
  days.forEach((day, index) => (day.comfort = Math.max(comfort, present[index] ?? 0)));
}
