import type { Language } from '#contracts/language';
import type { AgendaDay } from '#contracts/schedule/agenda';
import { MIN_SITTING_MINUTES } from '#contracts/schedule/settings';
import type { Todo } from '#contracts/todos/todo';
import type { LocalDate } from '#contracts/values';
import { freeTime } from '#domain/goals/expansion/free-time';
import { occupantsDuring } from '#domain/placements/occupancy';
import { localNow, type Schedule } from '#domain/schedule';
import { agenda } from '#domain/views/agenda';
import { datesBetween } from '#time/dates';
import { DAY_MINUTES, minuteOn, minutesOf, timesOf } from '#time/span';
import { unionOf, without } from '#time/span-sets';
import { linesOf } from './agenda-lines';
import { type Wording, WORDINGS } from './wording';

const MAX_DAYS = 62;
/** Over a longer range only the days with something on are told, and no free time. */
const MAX_DAYS_IN_FULL = 7;
const MAX_LINES_PER_DAY = 40;

function freeTimesOn({ date }: AgendaDay, schedule: Schedule, now: Date): string[] {
  const midnight = minuteOn(date);
  const rest = { start: Math.max(midnight, localNow(schedule, now)), end: midnight + DAY_MINUTES };
  if (minutesOf(rest) <= 0) return [];
  return without(
    freeTime(schedule, rest),
    unionOf(occupantsDuring(schedule, rest).map(({ span }) => span)),
  )
    .filter((span) => minutesOf(span) >= MIN_SITTING_MINUTES)
    .map(timesOf)
    .map(({ start, end }) => `${start}–${end}`);
}

/** `freeTimes` are given only for a day that is told in full. */
function sayDay(day: AgendaDay, words: Wording, freeTimes?: string[]): string {
  const lines = linesOf(day, words).map(({ text }) => text);
  if (lines.length === 0 && !freeTimes) return '';
  const free = words.list(freeTimes ?? []);
  return [
    words.list([
      words.day(day.date),
      day.day_off ? words.dayOff : '',
      lines.length === 0 ? words.nothingOn : '',
    ]),
    ...lines.slice(0, MAX_LINES_PER_DAY),
    lines.length > MAX_LINES_PER_DAY ? words.more(lines.length - MAX_LINES_PER_DAY) : '',
    free && words.free(free),
  ]
    .filter(Boolean)
    .join('\n- ');
}

/** A text for each day that is worth telling, and the ids of what those name. */
export function toldDays(
  schedule: Schedule,
  { from, to, language }: { from: LocalDate; to: LocalDate; language: Language },
  now: Date,
  todos: readonly Todo[],
): { told: string[]; ids: string[] } {
  const words = WORDINGS[language];
  const isInFull = datesBetween(from, to, MAX_DAYS).length <= MAX_DAYS_IN_FULL;
  const { days } = agenda(schedule, from, to, now, todos);
  const told = days
    .map((day) => sayDay(day, words, isInFull ? freeTimesOn(day, schedule, now) : undefined))
    .filter(Boolean);
  // In the order of the lines, so that no name is spent twice.
  const ids = days.flatMap((day) => {
    const refs = linesOf(day, words)
      .slice(0, MAX_LINES_PER_DAY)
      .map(({ ref }) => ref);
    return refs.length > 0 ? [`${day.date}: ${refs.join(', ')}`] : [];
  });
  return { told, ids };
}
