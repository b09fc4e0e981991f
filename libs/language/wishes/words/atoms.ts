import { range } from '#collections';
import { DAY_MS, dayOf, MINUTE_MS } from '#time/wall-time';
import { namesDay, namesTime, type PartOfDay, type Phrase } from '../../dates/phrase';
import { readingsOf } from '../../dates/resolve';
import { dayNumberOf } from '../../dates/resolve-days';
import { timesOfDay } from '../../dates/resolve-times';
import { type Expression, expressionsOf } from '../../dates/expressions';
import { type Word, wordsByStart } from '../../dates/words';
import type { Setting } from '../../setting';
import { comingDay, everyValue, hoursBetween, hoursOfSections } from '../time';
import type { Atom } from './token';

// A wish speaks of sets of days and hours. Their words are those of the one grammar in `dates/`.

const MAX_WORDS_PER_ATOM = 6;
/** A date further off than this is last term's, read as next year's. */
const MAX_DAYS_AHEAD = 240;
/** Nobody studies from 1 to 7 in the morning, so those hours are afternoon and evening. */
const LAST_HOUR_TAKEN_AS_PM = 7;

/** "Not at 3pm" is about the hour that begins then. */
const MOMENT_MINUTES = 60;

/** For a wish the parts of a day leave no gaps: "no evenings" holds until midnight. */
const PART_HOURS: Partial<Record<PartOfDay, [number, number]>> = {
  early: [0, 10],
  morning: [0, 12],
  noon: [12, 14],
  afternoon: [12, 18],
  evening: [18, 24],
  night: [18, 24],
  late: [21, 24],
  daytime: [0, 18],
  'after-lunch': [12, 24],
  'all-day': [0, 24],
};

const minutesIn = (phrase: Phrase): number[] =>
  timesOfDay(phrase).map(({ start }) => start / MINUTE_MS);

function clockAtom(from: Phrase, to?: Phrase): Atom | undefined {
  const readings = minutesIn(from);
  const isAfternoon = (from.clock?.hour ?? 0) <= LAST_HOUR_TAKEN_AS_PM;
  const starts = isAfternoon ? readings.toSorted((a, b) => b - a) : readings;
  const [start = 0] = starts;
  if (!to) {
    const values = hoursBetween(start, start + MOMENT_MINUTES);
    const moment = { minute: start, isUnsure: start < 12 * 60 && starts.length > 1 };
    return { unit: 'hours', values, isHabitual: true, moment };
  }
  // In "9 to 11pm" and 晚上8点到10点, one end tells the other which half of the day is meant.
  const [values] = starts
    .flatMap((one) => minutesIn(to).map((end) => hoursBetween(one, end)))
    .filter((hours) => hours.length > 0)
    .sort((a, b) => a.length - b.length);
  return values && { unit: 'hours', values, isHabitual: true };
}

function hoursAtom({ from, to }: Expression, { term }: Setting): Atom | undefined {
  const isHabitual = Boolean(from.repeat ?? from.isUsual);
  if (to)
    return from.clock && to.clock && !from.sections && !namesDay(to)
      ? clockAtom(from, to)
      : undefined;
  if (from.sections)
    return { unit: 'hours', values: hoursOfSections(from.sections, term), isHabitual };
  if (from.clock) return clockAtom(from);
  const [first, last] = (from.partOfDay && PART_HOURS[from.partOfDay]) ?? [];
  if (first === undefined || last === undefined) return undefined;
  const isPart = from.partOfDay !== 'early' && from.partOfDay !== 'late';
  const values = hoursBetween(first * 60, last * 60);
  return { unit: 'hours', values, isPart, isHabitual: isHabitual || !isPart };
}

function daysAtom({ from, to }: Expression, text: string, setting: Setting): Atom | undefined {
  const { weekdays, weeks, alternateWeek, shift, ...date } = from;
  const { startDate } = setting.term;
  const inWeeks = (isMeant: (week: number) => boolean): Atom => ({
    unit: 'days',
    values: everyValue('days', setting.term).filter((day) => isMeant(Math.floor(day / 7) + 1)),
  });
  if (to && !(from.monthDay && to.monthDay && !to.month && !namesTime(to))) return undefined;
  if (weekdays) {
    // A list of days is left to the wish, where each may have its own hours.
    const isList = /[a-z](?:,| and| or) |周.+周|每天|(?:every|a|per) day|daily/.test(text);
    if (namesDay(date) || alternateWeek || shift || isList) return undefined;
    if (!/^(this|coming)/.test(text))
      return { unit: 'weekdays', values: weekdays, isHabitual: from.repeat !== undefined };
    return { unit: 'days', values: weekdays.map((weekday) => comingDay(weekday, setting)) };
  }
  if (from.repeat ?? (shift && !(from.needsDay && from.date))) return undefined;
  if (weeks) return inWeeks((week) => weeks.includes(week));
  if (alternateWeek) return inWeeks((week) => (week % 2 === 1) === (alternateWeek === startDate));
  if (!namesDay(from)) return undefined;

  // "The next three days" of a wish begin today.
  const phrase = from.days ? { ...from, ...from.or } : from;
  const [reading] = readingsOf({ from: phrase, to, spans: [] }, setting);
  if (!reading) return undefined;
  const [first = 0, end = 0] = [reading.start, reading.end ?? reading.start + DAY_MS].map(
    (wall) => dayOf(wall) - dayNumberOf(startDate),
  );
  const isInReach = first - setting.todayInTerm <= MAX_DAYS_AHEAD;
  return isInReach ? { unit: 'days', values: range(first, end - 1) } : undefined;
}

/** Only words that speak of one unit make an atom; the wish's grammar puts those together. */
function atomOf(words: Word[], text: string, setting: Setting): Atom | undefined {
  const [expression, ...more] = expressionsOf(words);
  if (!expression || more.length > 0 || expression.until) return undefined;
  // Without an end, "from" is a bound of the wish's own.
  if (words[0]?.phrase.edge && !expression.to) return undefined;
  const { from } = expression;
  // "Do the essay first" names no date.
  if (/^(?:first|second|third)$/.test(text)) return undefined;
  const isInexact = from.unreadable ?? from.isFestival ?? from.isLikeNow ?? from.nth ?? from.zone;
  const isMore = from.before ?? from.count ?? from.duration ?? from.since ?? from.except;
  if (isInexact ?? isMore ?? (from.repeat?.interval ?? 1) > 1) return undefined;
  if (!namesTime(from)) return daysAtom(expression, text, setting);
  // "This evening" is two atoms, of which the first is today.
  const isDated = namesDay(from) || (from.shift ?? from.alternateWeek ?? text.startsWith('this'));
  return isDated ? undefined : hoursAtom(expression, setting);
}

const isTelling = ({ role }: Word): boolean => role === 'word' || role === 'weak';

/** Gives a function that finds the atoms which begin at a position of the text, and their ends. */
export function atomFinder(text: string, setting: Setting): (start: number) => [number, Atom][] {
  const byStart = wordsByStart(text, setting);
  const words = (at: number): Word[] => byStart[at] ?? [];

  const atomsFrom = (run: Word[]): [number, Atom][] => {
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last || run.length > MAX_WORDS_PER_ATOM) return [];
    const atom = isTelling(last) && atomOf(run, text.slice(first.start, last.end), setting);
    const [next] = words(last.end + (text[last.end] === ' ' ? 1 : 0));
    const longer = next && next.role !== 'comma' ? atomsFrom([...run, next]) : [];
    return atom ? [[last.end, atom], ...longer] : longer;
  };
  const opensAtom = (word: Word): boolean =>
    isTelling(word) || /^(this|coming|between|from|从)$/.test(text.slice(word.start, word.end));
  return (start) =>
    words(start)
      .filter(opensAtom)
      .flatMap((word) => atomsFrom([word]));
}
