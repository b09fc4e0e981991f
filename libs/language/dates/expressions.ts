import { withoutUndefined } from '#collections';
import type { TextSpan } from '../patterns';
import { type Clock, joined, namesDay, namesTime, type Phrase, type Scene } from './phrase';
import { runsOfWords, type Word } from './words';

/** A time, or two that are the ends of a range. */
export interface Expression {
  from: Phrase;
  to?: Phrase;
  /** The last day of a series. */
  until?: Phrase;
  spans: TextSpan[];
}

type Part = 'from' | 'to' | 'until';

function namesATime(run: Word[], _index: number, runs: Word[][]): boolean {
  const weak = run.filter(({ role, phrase }) => role === 'weak' && !phrase.before);
  return run.some(({ role }) => role === 'word') || weak.length > (runs.length === 1 ? 0 : 1);
}

/** The part of an expression that the next word adds to. A `to` opens the next part. */
function openPart({ from, to, until }: Expression, phrase: Phrase, isAfterTo: boolean): Part {
  const isUntilOpen =
    until && !namesTime(phrase) && !phrase.repeat && !(from.monthDay && phrase.weekdays);
  if (isUntilOpen || (!until && isAfterTo && to && (from.repeat ?? from.isUsual))) return 'until';
  // What follows "2 to 6pm" is said of both ends.
  const isOfBoth = !namesDay(from) || (from.repeat ?? from.isUsual ?? phrase.repeat);
  if (to?.clock && from.clock && isOfBoth && !namesTime(phrase) && joined(from, phrase))
    return 'from';
  if (to) return 'to';
  // In "March 5 - 8pm" the dash is only a comma.
  const isTimeOfDay = namesDay(from) && !namesTime(from) && 'clock' in phrase;
  return isAfterTo && !isTimeOfDay ? 'to' : 'from';
}

/** Before 每周二 or "every Tuesday", two dates are the first and last day of the series. */
function asSeries({ from, to, until }: Expression): Partial<Expression> {
  const areDates = from.monthDay && to?.monthDay && !namesTime(from) && !namesTime(to) && !until;
  return areDates ? { from: { ...from, edge: 'start' }, to: undefined, until: to } : {};
}

/** Words add up to one phrase until one of them says again what has been said. */
export function expressionsOf(run: Word[]): Expression[] {
  const expressions: Expression[] = [];
  let joints: Word[] = [];
  for (const [index, word] of run.entries()) {
    const current = expressions.at(-1);
    if (word.role === 'since' && current) current.from = { since: current.from };
    if (word.role !== 'word' && word.role !== 'weak') {
      joints.push(word);
      continue;
    }
    if (current && word.phrase.repeat) Object.assign(current, asSeries(current));
    const isAfterTo = joints.some(({ role }) => role === 'to');
    // "Tuesday 5-7 until May 1" is weekly.
    if (isAfterTo && current?.from.weekdays && current.to?.clock && word.phrase.month)
      current.from = { ...current.from, isUsual: true };
    // The 5 of "chapters 3-5" ends no range of hours.
    const isNumber = word.phrase.clock ?? (word.phrase.unreadable && word.end - word.start <= 2);
    if (!current && isAfterTo && word.role === 'weak' && isNumber) {
      joints = [];
      continue;
    }
    const part = current ? openPart(current, word.phrase, isAfterTo) : 'from';
    const edge = part === 'from' && joints.findLast(({ phrase }) => phrase.edge)?.phrase;
    const phrase = { ...(edge && edge), ...word.phrase };
    const grown = joined(current?.[part] ?? {}, phrase);
    // In "mon 3-8, wed 5-10" Wednesday has hours of its own.
    const isNext =
      current?.to?.clock &&
      namesDay(current.from) &&
      namesDay(phrase) &&
      run[index + 1]?.phrase.clock;
    if (current && grown && !isNext) {
      current[part] = grown;
      current.spans = [{ start: current.spans[0]?.start ?? word.start, end: word.end }];
    } else {
      const { start } = joints.find(({ role }) => role === 'glue' || (edge && !current)) ?? word;
      expressions.push({ from: phrase, spans: [{ start, end: word.end }] });
    }
    joints = [];
  }
  return expressions;
}

const isTelling = ({ from: phrase }: Expression): boolean =>
  namesDay(phrase) ||
  namesTime(phrase) ||
  Boolean(phrase.shift ?? phrase.repeat ?? phrase.except ?? phrase.unreadable);

/** A day and a time belong together even with other words between: 明天提醒我下午三点开会. */
function combined(a: Expression, b: Expression): Expression | undefined {
  const setsDay = ({ from }: Expression): boolean => namesDay(from) || 'shift' in from;
  const spans = [...a.spans, ...b.spans];
  if (b.from.edge === 'end' && !b.to) {
    const isSeries = (a.from.repeat ?? a.from.isUsual) && namesDay(b.from);
    if (isSeries && !a.until) return { ...a, until: b.from, spans };
    if (a.from.clock && b.from.clock && !a.to) return { ...a, to: b.from, spans };
  }
  // In "tomorrow morning about the meeting at 3pm" the clock is not the morning's.
  if (a.from.partOfDay === 'morning' && (b.from.clock?.hour ?? 0) > 12) return undefined;
  const from = joined(a.from, b.from);
  const isSeries = from?.repeat && (b.from.edge === 'start' || !b.from.date);
  if (!from || (setsDay(a) && setsDay(b) && !isSeries && !isWeekAndDay(from)) || (a.to && b.to))
    return undefined;
  return { from, to: a.to ?? b.to, until: a.until ?? b.until, spans };
}

const isWeekAndDay = ({ week, weekdays, date, monthDay }: Phrase): boolean =>
  Boolean(week && weekdays && !date && !monthDay);

/** In "6 and 6:30am" the first is in the morning too. */
function inHalfOf(later: Clock, clock: Clock): Clock {
  const hour = (clock.hour % 12) + (later.hour < 12 ? 0 : 12);
  const isBefore = hour * 3600 + clock.seconds < later.hour * 3600 + later.seconds;
  return clock.isOpen && !later.isOpen && isBefore ? { ...clock, hour, isOpen: false } : clock;
}

/** In "4/15 and 8/15 at noon" both days have that time, and in "Friday 9am and 3pm" both times that day. */
function sharing(a: Expression, b: Expression): Expression[] {
  const { clock, endClock, partOfDay, sections, ...day } = a.from;
  const isTimeAlone = clock && !namesDay(day) && !day.repeat && !day.shift;
  if (isTimeAlone && b.from.clock)
    return [{ ...a, from: { ...b.from, ...a.from, clock: inHalfOf(b.from.clock, clock) } }, b];
  if (!namesDay(b.from)) return [a, { ...b, from: { ...day, ...b.from } }];
  const { repeat, week, month } = day;
  const period = b.from.weekdays ? { repeat, week } : b.from.monthDay && { repeat, month };
  const later = { ...b, from: { ...withoutUndefined({ ...period }), ...b.from } };
  if (namesTime(a.from) || a.to || (b.to && namesDay(b.to))) return [a, later];
  const time = withoutUndefined({
    clock: b.from.clock,
    partOfDay: b.from.partOfDay,
    repeat: b.from.monthDay && day.monthDay ? b.from.repeat : undefined,
  });
  return [{ ...a, from: { ...a.from, ...time }, to: b.to }, later];
}

/** Every separate thing that a text says about when, in order. */
export function expressionsIn(text: string, scene: Scene): Expression[] {
  const expressions: Expression[] = [];
  const runs = runsOfWords(text, scene).filter(namesATime);
  for (const next of runs.flatMap(expressionsOf).filter(isTelling)) {
    const last = expressions.pop();
    const between = text.slice(last?.spans.at(-1)?.end, next.spans[0]?.start);
    // Chinese puts the part of the day first, so the 晚间 of 9点提醒我看晚间新闻 is no time.
    const isOfTitle =
      last?.from.clock &&
      Object.keys(next.from).join() === 'partOfDay' &&
      /\p{Script=Han}/u.test(between);
    const isListed = between.trim() === ',' && namesTime(last?.from ?? {}) && namesTime(next.from);
    const isApart = !last || next.from.unreadable || next.from.isFestival || last.from.isFestival;
    const both = !isApart && combined(last, next);
    if (last && isOfTitle) expressions.push(last);
    else if (both) expressions.push(both);
    else if (last && (isListed || /^\s*(?:,? ?and|[&+、和跟及])\s*$/i.test(between)))
      expressions.push(...sharing(last, next));
    else expressions.push(...(last ? [last, next] : [next]));
  }
  // Beside another time, a festival is a topic: 周五买中秋礼物.
  const others = expressions.filter(({ from }) => !from.isFestival || namesTime(from));
  if (others.some(({ from }) => namesDay(from) || from.shift)) return others;
  const [first, second, ...more] = expressions;
  const both = first && second && combined(first, second);
  return both ? [both, ...more] : expressions;
}
