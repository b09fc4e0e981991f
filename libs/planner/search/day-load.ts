import { groupBy } from '#collections';
import { minutesOf } from '#time/span';
import type { Model } from '../model/model';
import {
  type Costs,
  CRAMMED_MINUTES_PER_MOVE,
  DUTY_SHARE,
  LOAD_COST,
  WEEK_LOAD_COST,
} from './costs';
import type { Piece } from './pieces';

/** After a setback a day may grow to this part of the limit, or this many times the usual day. */
const CATCHING_UP = { shareOfLimit: 0.7, timesUsual: 1.25 };
/** No day counts as fuller than this with lessons and events, or it would repel even a short review. */
const MAX_DUTY_MINUTES = 600;

/** The study of one week, from today on. */
class WeekLoad {
  minutes = 0;
  loadCost = 0;

  riseOf(more: number, ahead: number): number {
    return this.loadCost * more * (more + 2 * (this.minutes + ahead));
  }
}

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
    readonly week: WeekLoad,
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

  /** Of `more` minutes, after those on this day and in its week that are not on the board yet. */
  priceOf(more: number, ahead: number, aheadInWeek: number, weights: Costs): number {
    const from = this.minutes + ahead;
    const to = from + more;
    if (to > this.limit) return Infinity;
    return (
      (this.shapeAt(to) - this.shapeAt(from) + this.week.riseOf(more, aheadInWeek)) *
        weights.shape +
      (this.crammingAt(to) - this.crammingAt(from)) * weights.moved
    );
  }
}

/** The days with only their fixed items. */
export function dayLoadsOf(model: Model): DayLoad[] {
  const weighsLoad = model.items.some(({ isFixed, sections }) => !isFixed && !sections);
  let week = new WeekLoad();
  const days = model.calendar.map((day, index) => {
    if (day.weekday === 1) week = new WeekLoad();
    const duty = Math.min(MAX_DUTY_MINUTES, model.busyMinutesOn(index));
    const limit = model.settings.maxMinutesPerDay ?? Infinity;
    return new DayLoad(week, limit, Math.round(duty * DUTY_SHARE), weighsLoad ? LOAD_COST : 0);
  });
  for (const { isFixed, home, sections } of model.items) {
    const day = isFixed && home && days[model.dayOf(home.start)];
    if (!day) continue;
    day.minutes = day.fixedMinutes += minutesOf(home);
    if (sections) day.crowd = ++day.fixedCrowd;
  }
  return days;
}

/** A week of which only some days can be used takes only their share. */
export function weighWeeks(model: Model, days: readonly DayLoad[], pieces: readonly Piece[]): void {
  if (pieces.every(({ item }) => item.sections)) return;
  const usable = days.filter((_, day) => pieces.some(({ options }) => options[day]?.length));
  for (const [week, own] of groupBy(usable, (day) => day.week)) {
    week.loadCost = (WEEK_LOAD_COST * Math.round((16 * 7) / own.length)) / 16;
  }
  for (const day of days.slice(Math.max(0, model.dayOf(model.problem.now))))
    day.week.minutes += day.minutes;
}

/** A day is never crammed by what it already holds, so a sound plan has no reason to change. */
export function setComfort(model: Model, days: readonly DayLoad[], pieces: readonly Piece[]): void {
  const { maxMinutesPerDay, preferredMinutesPerDay = Infinity } = model.settings;
  const present = days.map(({ minutes }) => minutes);
  for (const { homeOption: home } of pieces) {
    if (home) present[home.day] = (present[home.day] ?? 0) + home.minutes;
  }

  const ahead = present.slice(Math.max(0, model.dayOf(model.problem.now)));
  const inUse = ahead.filter((minutes) => minutes > 0).sort((a, b) => a - b);
  const usual = inUse[inUse.length >> 1] ?? 0;
  const backlog = pieces.reduce(
    (sum, { item, homeOption, isHopeless }) =>
      sum + ((homeOption ?? isHopeless) ? 0 : item.minutes),
    0,
  );
  const byLimit = (maxMinutesPerDay ?? preferredMinutesPerDay) * CATCHING_UP.shareOfLimit;
  const catchingUp = Math.max(usual * CATCHING_UP.timesUsual, byLimit);
  // In a first plan the cost of load evens the days. In a repair it would lose to any move saved,
  // which is right while there is less than a day's work to make up.
  const isBehind =
    backlog > catchingUp && pieces.some(({ homeOption, item }) => homeOption && !item.sections);
  const comfort = Math.min(
    maxMinutesPerDay ? Infinity : preferredMinutesPerDay,
    isBehind ? catchingUp : Infinity,
  );
  days.forEach((day, index) => (day.comfort = Math.max(comfort, present[index] ?? 0)));
}
