import type { Language } from '#contracts/language';
import type { Explanation, LegalPlace } from '#contracts/planning/insight';
import { Refusal } from '#contracts/refusal';
import type { GivenTime } from '#contracts/schedule/time';
import type { LocalDate } from '#contracts/values';
import { range } from '#collections';
import { slotForItem } from '#domain/placements/move-item';
import { currentTerm, itemOf, type Schedule } from '#domain/schedule';
import { spanOf, timeViewOf } from '#domain/time/bells';
import { type Answer, Explainer, phrasesIn } from '#planner';
import { addDays, dayOfWeekOf, daysBetween } from '#time/dates';
import { dateOfMinute, type Span } from '#time/span';
import { dateOf } from '#time/weeks';
import { whyImmovable } from './check-changes';
import { framedAsItStands, type Occasion } from './framings';

const MAX_DAYS_LISTED = 42;

export interface Question extends GivenTime {
  itemId: number;
  date?: LocalDate;
  language?: Language;
}

function explainerFor(
  schedule: Schedule,
  occasion: Occasion,
  itemId: number,
  dates: readonly LocalDate[],
): Explainer {
  const { problem } = framedAsItStands(schedule, occasion, { itemIds: [itemId], dates });
  const beyond = dates.find((date) => !problem.calendar.some((day) => day.date === date));
  const isStated = problem.goals.some(({ items }) => items.some(({ id }) => id === itemId));
  if (beyond ?? !isStated) {
    throw new Refusal(
      'outside-term',
      `date: ${beyond ?? "the item's own"} is too far from today to plan for.`,
    );
  }
  return new Explainer(problem, itemId);
}

function spanAskedAbout(schedule: Schedule, question: Question): Span | undefined {
  const { itemId, date, startSection, startTime } = question;
  if (startSection === undefined && startTime === undefined) return undefined;
  if (!date)
    throw new Refusal(
      'invalid-input',
      `date: give it with ${startTime ? 'start_time' : 'start_section'}.`,
    );
  return spanOf(schedule, slotForItem(schedule, itemId, date, question));
}

/** "Why here?", or with a date, "why not there?". */
export function explainItem(schedule: Schedule, question: Question, now: Date): Explanation {
  const { itemId, date, language } = question;
  const { name } = itemOf(schedule, itemId);
  const slot = schedule.placements[itemId];
  const [own, asked] = [slot && spanOf(schedule, slot), spanAskedAbout(schedule, question)];
  const isOwnPlace = !date || (date === slot?.date && (asked ?? own)?.start === own?.start);

  const answer = (): Answer => {
    const say = phrasesIn(language).here;
    const immovable = whyImmovable(schedule, itemId, now, language);
    if (immovable)
      return {
        allowed: isOwnPlace,
        in_the_way: isOwnPlace ? [] : [immovable],
        reasons: [say.immovable(immovable)],
      };
    if (isOwnPlace && schedule.progress[itemId] === 'missed')
      return { allowed: true, in_the_way: [], reasons: [say.missed] };

    const explainer = explainerFor(schedule, { now, language }, itemId, date ? [date] : []);
    if (isOwnPlace) return explainer.whyHere();
    return asked ? explainer.whyNotAt(asked) : explainer.whyNotOn(date);
  };
  const span = date ? asked : own;
  const position = span ? { date: dateOfMinute(span.start), ...timeViewOf(schedule, span) } : null;
  return { task_item_id: itemId, name, position, ...answer() };
}

export interface Period {
  week?: number;
  from?: LocalDate;
  to?: LocalDate;
}

function datesOf(schedule: Schedule, { week, from, to = from }: Period): LocalDate[] {
  const term = currentTerm(schedule);
  if (week !== undefined) {
    if (week > term.weeks)
      throw new Refusal('invalid-week', `week: the term has ${term.weeks} weeks.`);
    return range(1, 7)
      .map((dayOfWeek) => dateOf(term, week, dayOfWeek))
      .sort();
  }
  if (!from || !to) throw new Refusal('invalid-input', 'from: give it, or else week.');
  const days = daysBetween(from, to);
  if (days < 0 || days >= MAX_DAYS_LISTED) {
    throw new Refusal(
      'invalid-input',
      `to: give a date from ${from} to ${addDays(from, MAX_DAYS_LISTED - 1)}.`,
    );
  }
  return range(0, days).map((offset) => addDays(from, offset));
}

/** Every place on some days to which the item may be moved by hand. */
export function legalPlaces(
  schedule: Schedule,
  { itemId, ...period }: Period & { itemId: number },
  now: Date,
): LegalPlace[] {
  const dates = datesOf(schedule, period);
  if (whyImmovable(schedule, itemOf(schedule, itemId).id, now)) return [];
  const explainer = explainerFor(schedule, { now }, itemId, dates);
  return dates.flatMap((date) =>
    explainer.placesOn(date).map(({ span, isPreferred }) => ({
      date,
      day_of_week: dayOfWeekOf(date),
      ...timeViewOf(schedule, span),
      preferred: isPreferred,
    })),
  );
}
