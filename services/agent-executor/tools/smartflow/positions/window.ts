import { Refusal } from '#contracts/refusal';
import { MAX_AGENDA_DAYS } from '#contracts/schedule/agenda';
import type { Term } from '#contracts/schedule/term';
import type { Slot } from '#contracts/schedule/time';
import type { LocalDate } from '#contracts/values';
import { range } from '#collections';
import { currentTerm, goalOf, todayOf } from '#domain/schedule';
import { addDays, dayOfWeekOf, daysBetween } from '#time/dates';
import { describeTime } from '#time/slots';
import { dateOf, weekOf } from '#time/weeks';
import type { Situation } from '../../../drafts/situation';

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

  constructor({ draft: { schedule }, goalIds, now }: Situation) {
    const term = currentTerm(schedule);
    const goals = goalIds
      .map((id) => goalOf(schedule, id))
      .filter(({ endDate }) => endDate >= term.startDate);
    const presentWeek = Math.min(Math.max(weekOf(term, todayOf(schedule, now)), 1), term.weeks);
    const bounds = goals.flatMap(({ startDate, endDate }) => [startDate, endDate]).sort();
    const first = bounds.at(0) ?? dateOf(term, presentWeek, 1);

    this.term = term;
    this.firstDate = first > term.startDate ? first : term.startDate;
    const lastOffset = daysBetween(this.firstDate, bounds.at(-1) ?? addDays(first, 6));
    this.days = range(0, Math.min(lastOffset, MAX_AGENDA_DAYS - 1)).map((offset) =>
      this.dayOf(addDays(this.firstDate, offset)),
    );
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

  viewOf({ date, startSection, endSection }: Slot): SlotView {
    return { ...this.dayOf(date), slot_start: startSection, slot_end: endSection };
  }

  describe(slot: Slot): string {
    return `${this.describeDay(slot.date)}, ${describeTime(slot)}`;
  }

  describeDay(date: LocalDate): string {
    const { day, week, day_of_week } = this.dayOf(date);
    return `day ${day} (${date}, week ${week}, weekday ${day_of_week})`;
  }
}
