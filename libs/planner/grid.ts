import type { Problem } from '#contracts/planning/problem';
import type { Position, Time } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import { addDays, daysBetween } from '#time/dates';
import { ALL_SECTIONS, maskOf, rangeMask } from './sections';
import { dayOf, type Spot, spotAt, startOf } from './spot';

/** A term as days numbered from 0, each with its sections. */
export class Grid {
  readonly dayCount: number;
  readonly parts: Problem['term']['day_parts'];
  /** Every section that belongs to a part of the day. */
  readonly sections: number;

  constructor(private readonly term: Problem['term']) {
    this.dayCount = term.weeks * 7;
    this.parts = term.day_parts;
    this.sections = this.parts.reduce((mask, part) => mask | rangeMask(...part), 0);
  }

  dayOn(date: LocalDate): number {
    return daysBetween(this.term.start_date, date);
  }

  dateOf(day: number): LocalDate {
    return addDays(this.term.start_date, day);
  }

  holds(date: LocalDate): boolean {
    const day = this.dayOn(date);
    return day >= 0 && day < this.dayCount;
  }

  spotOf({ date, start_section }: Position): Spot {
    return spotAt(this.dayOn(date), start_section - 1);
  }

  positionOf(spot: Spot): Position {
    return { date: this.dateOf(dayOf(spot)), start_section: startOf(spot) + 1 };
  }

  /** The planner's starts: inside one part, and an even way into it unless one section long. */
  blockStarts(length: number): number {
    let starts = 0;
    for (const [first, last] of this.parts) {
      for (let start = first; start + length - 1 <= last; start += Math.min(length, 2)) {
        starts |= 1 << (start - 1);
      }
    }
    return starts;
  }

  /** For each day, the sections that match any of the times. */
  sectionsMatching(times: readonly Time[]): Uint16Array {
    const matching = new Uint16Array(this.dayCount);
    for (const { days_of_week, weeks, dates, sections } of times) {
      const days = dates && new Set(dates.map((date) => this.dayOn(date)));
      const mask = sections ? maskOf(sections) : ALL_SECTIONS;
      for (let day = 0; day < this.dayCount; day++) {
        const matches =
          (days_of_week?.includes(weekdayOf(day)) ?? true) &&
          (weeks?.includes(weekOf(day)) ?? true) &&
          (days?.has(day) ?? true);
        if (matches) matching[day] = (matching[day] ?? 0) | mask;
      }
    }
    return matching;
  }
}

export function weekOf(day: number): number {
  return Math.floor(day / 7) + 1;
}

export function weekdayOf(day: number): number {
  return (day % 7) + 1;
}
