import type { Clause } from './clause';
import type { Said } from './said';
import { othersThan } from './scope';
import {
  daysOf,
  everyValue,
  frameOf,
  hoursBetween,
  intersect,
  isOneDay,
  subtract,
  type Time,
  unitsOf,
  wholeWeekOf,
} from './time';

/** A falsy outcome passes the clause on to the next production. */
export type Production = (clause: Clause) => Said | false | undefined;
/** "Only plan next week" is hardly a wish to squeeze the whole term into it. */
const FEWEST_DAYS_FOR_EVERYTHING = 14;

export const untimed =
  (kind: Said['kind']): Production =>
  (clause) =>
    !clause.isTimed && { kind };

export const timed =
  (kind: Said['kind']): Production =>
  (clause) => {
    const times = clause.times(kind === 'only');
    return times && { kind, times };
  };

export const maybeTimed =
  (kind: Said['kind']): Production =>
  (clause) =>
    clause.isTimed ? timed(kind)(clause) : { kind };

/** 周末休息一天 does not say which day. */
export const avoid: Production = (clause) =>
  !(
    clause.says(/(?<!每)一天$/) && clause.times()?.some((time) => !time.hours && !isOneDay(time))
  ) && timed('avoid')(clause);

/** "Keep Sundays free as well as evenings". */
export const avoidBoth: Production = (clause) => {
  const [first, second] = [clause.phrase(0, false), clause.phrase(1, false)];
  return first && second && { kind: 'avoid', times: [...first, ...second] };
};

/** 周末只排概率论 keeps the other goals out; it does not confine this one. */
export const reserveForScope: Production = (clause) => {
  const said = (clause.has('reserve') || !clause.has('please')) && avoid(clause);
  return said && { ...said, scope: othersThan([clause.scope ?? {}], clause.setting) };
};

/** "Any day but Saturday" is about Saturday. */
export const allow: Production = (clause) => {
  const times = clause.times(true);
  if (!clause.exceptedTime)
    return clause.has('time') ? timed('allow')(clause) : { kind: 'nothing' };
  const whole = clause.phrase(0, true) ?? [{}];
  return times && { kind: 'avoid', times: subtract(whole, times, clause.setting.term) };
};

/** Only a habit can have one hour of each day for itself: "move Anki to 9pm". */
function atMoment(minute: number, clause: Clause): Said | undefined {
  const [id = 0, ...others] = clause.scope?.goalIds ?? [];
  const { kind, minutes = 0 } = clause.setting.schedule.goals[id] ?? {};
  const isHourAlone = unitsOf(clause.times(true) ?? []).join() === 'hours';
  if (kind !== 'habit' || others.length > 0 || !isHourAlone) return undefined;
  return { kind: 'only', times: [{ hours: hoursBetween(minute, minute + Math.max(60, minutes)) }] };
}

export const only: Production = (clause) => {
  const fewest = clause.has('all') ? 2 : FEWEST_DAYS_FOR_EVERYTHING;
  const isBrief = clause.times(true)?.some((time) => (daysOf(time)?.length ?? Infinity) < fewest);
  if (clause.moment !== undefined) return atMoment(clause.moment, clause);
  return (clause.isScoped || !isBrief) && timed('only')(clause);
};

/** 周末只排上午 says nothing about weekdays. */
export const onlyThen: Production = (clause) => {
  const [days, hours] = [clause.phrase(0, false), clause.phrase(1, true)];
  if (!days || !hours || clause.exceptedTime || clause.timePhrases[2]) return undefined;
  const isNarrowing = unitsOf(hours).every((unit) => !unitsOf(days).includes(unit));
  return isNarrowing && { kind: 'avoid', times: subtract(days, hours, clause.setting.term) };
};

/** In 第14周周六的挪到周五 the Friday is that of week 14. */
export function moved(source: Time[], said: Time[], { setting }: Clause): Said | undefined {
  const frame = frameOf(source, said).map(({ days, ...rest }) =>
    days && unitsOf(said)[0] === 'weekdays'
      ? { days: [...new Set(days.flatMap(wholeWeekOf))] }
      : { days, ...rest },
  );
  const target = intersect(said, frame);
  const times = subtract(source, target, setting.term);
  return times.length > 0 ? { kind: 'move', times, target } : undefined;
}

export const move: Production = (clause) => {
  const [source, said] = [clause.phrase(0, false), clause.phrase(1, true)];
  if (!source || !said || clause.exceptedTime || clause.timePhrases[2]) return undefined;
  if (unitsOf(source).length === 0) return undefined;
  if (unitsOf(said).length === 0) return { kind: 'avoid', times: source };
  // Every Saturday of the term cannot be meant to go to one date.
  const isToOneDate = unitsOf(said).includes('days') && !unitsOf(source).includes('days');
  return !isToOneDate && moved(source, said, clause);
};

export const moveTo: Production = (clause) => {
  const target = clause.times(true);
  if (clause.isScoped || clause.has('all')) return only(clause);
  // What goes "to 4pm" is an appointment, and not a day's study.
  return clause.moment === undefined && target && { kind: 'move', target };
};

export const edge =
  (which: 'finish' | 'start'): Production =>
  (clause) => {
    const [times, sides] = [clause.times(true), clause.sides];
    if (!times || (which === 'start' ? /before|by|until/ : /after|from/).test(sides))
      return undefined;
    if (unitsOf(times).join() === 'hours') return sides !== '' && { kind: 'only', times };
    if (times.some((time) => !time.days || time.hours)) return undefined;
    const named = times.flatMap((time) => daysOf(time) ?? []);
    const [first, last] = [Math.min(...named), Math.max(...named)];
    // 今天的搞定 reports; it sets no deadline.
    if (last === clause.setting.todayInTerm && !sides) return undefined;
    const days = everyValue('days', clause.setting.term).filter((day) =>
      which === 'start' ? day >= first : day <= last,
    );
    return days.length > 0 && { kind: 'only', times: [{ days }] };
  };

/** "Fewer than three" is one less, and "not several" is fewer than two. */
export const limit =
  (less = 0): Production =>
  (clause) => {
    const [said, amount] = [maybeTimed('limit')(clause), (clause.amount ?? 2) - less];
    const isTold = clause.has('have', 'be') && !clause.has('want', 'not', 'none', 'atMost', 'can');
    if (!said || isTold || amount < 1 || said.times?.some(({ hours }) => hours)) return undefined;
    // "At most two on weekends" may be two each day, or two in all.
    return (clause.has('daily') || said.times?.every(isOneDay)) && { ...said, amount };
  };

/** "Every other day at most" is a least gap, but "at most three days apart" is a greatest. */
export const gap: Production = (clause) =>
  !clause.isTimed &&
  (!clause.has('atMost') || clause.says(/every|一[次个]/)) && {
    kind: 'gap',
    amount: clause.amount ?? 2,
  };
