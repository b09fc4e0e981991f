import { Refusal } from '#contracts/refusal';
import type { Slot } from '#contracts/schedule/placement';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { range } from '#collections';
import { currentTerm, goalOf } from '#domain/schedule';
import { addDays, dayOfWeekOf, daysBetween, localDateAt } from '#time/dates';
import { dateOf, lastDateOf, weekOf } from '#domain/time/grid';
import type { Situation } from '../../drafts/situation';

export interface WindowDay {
  day: number;
  date: LocalDate;
  week: number;
  day_of_week: number;
}

export interface SlotView extends WindowDay {
  slot_start: number;
  slot_end: number;
}

/** The days that the conversation's classes span, which the hand tools number from 1. */
export class Window {
  readonly term: Term;
  readonly days: WindowDay[];
  private readonly firstDate: LocalDate;

  constructor({ saved, goalIds, now }: Situation) {
    const term = currentTerm(saved);
    const classes = goalIds
      .map((id) => goalOf(saved, id))
      .filter(
        ({ startDate, endDate }) => startDate <= lastDateOf(term) && endDate >= term.startDate,
      );
    const presentWeek = Math.min(
      Math.max(weekOf(term, localDateAt(now, term.timeZone)), 1),
      term.weeks,
    );
    const bounds = classes.flatMap(({ startDate, endDate }) => [startDate, endDate]).sort();
    const first = bounds.at(0) ?? dateOf(term, presentWeek, 1);
    const last = bounds.at(-1) ?? dateOf(term, presentWeek, 7);

    this.term = term;
    this.firstDate = first > term.startDate ? first : term.startDate;
    const length = Math.min(
      ...[last, lastDateOf(term)].map((end) => daysBetween(this.firstDate, end)),
    );
    this.days = range(0, length).map((offset) => this.dayOf(addDays(this.firstDate, offset)));
  }

  dayOf(date: LocalDate): WindowDay {
    return {
      day: daysBetween(this.firstDate, date) + 1,
      date,
      week: weekOf(this.term, date),
      day_of_week: dayOfWeekOf(date),
    };
  }

  numbered(day: number): WindowDay {
    const found = this.days[day - 1];
    if (found) return found;
    throw new Refusal(
      'invalid-day',
      `Day ${day} is outside the window: day 1 is ${this.firstDate}, and the last is ${this.days.length}.`,
    );
  }

  slotAt(day: number, startSection: number, length: number): Slot {
    return { date: this.numbered(day).date, startSection, endSection: startSection + length - 1 };
  }

  viewOf({ date, startSection, endSection }: Slot): SlotView {
    return { ...this.dayOf(date), slot_start: startSection, slot_end: endSection };
  }

  describe({ date, startSection, endSection }: Slot): string {
    return `${this.describeDay(date)}, sections ${startSection}-${endSection}`;
  }

  describeDay(date: LocalDate): string {
    const { day, week, day_of_week } = this.dayOf(date);
    return `day ${day} (${date}, week ${week}, weekday ${day_of_week})`;
  }
}
