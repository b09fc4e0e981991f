import type { Language } from '#contracts/language';
import type { Problem, ProblemClass } from '#contracts/planning/problem';
import type { Position } from '#contracts/planning/rule';
import type { Slot } from '#contracts/schedule/placement';
import type { Item, Goal } from '#contracts/schedule/goal';
import type { Term } from '#contracts/schedule/term';
import { phrasesIn } from '#planner/phrases/phrases';
import { range } from '#collections';
import { occupantsOn } from '#domain/placements/occupancy';
import { itemsOfGoal, type Schedule } from '#domain/schedule';
import { addDays, dayOfWeekOf, instantAt, localDateAt } from '#time/dates';
import { holdsDate, lengthOf, weekOf } from '#domain/time/grid';
import type { BindingRule } from './binding-rules';
import { problemTermOf } from '#domain/rules/describe-rule';

/**
 * What the planner may do with an item. It puts a `fresh` one as if it had no place yet,
 * and never hears of one that is `left-out`.
 */
export type Role = 'movable' | 'fresh' | 'fixed' | 'left-out';

export interface Framing {
  term: Term;
  now: Date;
  rules: readonly BindingRule[];
  language?: Language;
  /** `isSettled`: it is done, or its time has begun. */
  roleOf(item: Item, facts: { isPlaced: boolean; isSettled: boolean }): Role;
}

/** A problem, with the source of each of its rules at the same index. */
export interface FramedProblem {
  problem: Problem;
  rules: BindingRule[];
}

/** A placed item keeps the length it was placed with. */
export function sectionsNeeded(schedule: Schedule, item: Item): number {
  const placement = schedule.placements[item.id];
  return placement ? lengthOf(placement) : item.duration;
}

export function slotAt(schedule: Schedule, item: Item, { date, start_section }: Position): Slot {
  const endSection = start_section + sectionsNeeded(schedule, item) - 1;
  return { date, startSection: start_section, endSection };
}

/** The first section that has not begun. After the day's last, that is one more than there are. */
export function firstOpenPosition(term: Term, now: Date): Position {
  const date = localDateAt(now, term.timeZone);
  const begun = term.sections.filter(({ start }) => instantAt(date, start, term.timeZone) <= now);
  return { date, start_section: begun.length + 1 };
}

export function isBefore({ date, startSection }: Slot, position: Position): boolean {
  return date === position.date ? startSection < position.start_section : date < position.date;
}

function busyAt(term: Term, slot: Slot, name: string, embeddable = false): Problem['busy'][number] {
  return {
    name,
    weeks: [weekOf(term, slot.date)],
    day_of_week: dayOfWeekOf(slot.date),
    start_section: slot.startSection,
    end_section: slot.endSection,
    embeddable,
  };
}

function busyTime(schedule: Schedule, term: Term): Problem['busy'] {
  return range(0, term.weeks * 7 - 1).flatMap((day) => {
    const date = addDays(term.startDate, day);
    return occupantsOn(schedule, date)
      .filter(({ kind }) => kind !== 'item')
      .map((occupant) => busyAt(term, { ...occupant, date }, occupant.name, occupant.embeddable));
  });
}

function classOf(goal: Goal, items: ProblemClass['items']): ProblemClass {
  return {
    id: goal.id,
    name: goal.name,
    start_date: goal.startDate,
    end_date: goal.endDate,
    strategy: goal.strategy,
    allow_embed: goal.allowFillerCourse,
    items,
  };
}

/** States one term of a schedule as a planning problem. Items placed in other terms are left out. */
export function problemOf(schedule: Schedule, framing: Framing): FramedProblem {
  const { term, now, language } = framing;
  const say = phrasesIn(language).obstacles;
  const openFrom = firstOpenPosition(term, now);
  const settledIds: number[] = [];
  const busy = busyTime(schedule, term);

  const stated = (item: Item): ProblemClass['items'] => {
    const slot = schedule.placements[item.id];
    const isSettled = schedule.progress[item.id] === 'done' || (!!slot && isBefore(slot, openFrom));
    const role = framing.roleOf(item, { isPlaced: slot !== undefined, isSettled });
    const fields = { id: item.id, name: item.name, duration: sectionsNeeded(schedule, item) };
    if (role === 'fresh' && slot && holdsDate(term, slot.date)) {
      busy.push(busyAt(term, slot, say.missedSession));
    }
    if (role === 'fresh' || (role === 'movable' && !slot)) return [{ ...fields, at: null }];
    if (role === 'left-out' || !slot || !holdsDate(term, slot.date)) return [];

    if (isSettled) settledIds.push(item.id);
    const at = { date: slot.date, start_section: slot.startSection };
    return [{ ...fields, at, fixed: role === 'fixed' }];
  };
  const classes = Object.values(schedule.goals).map((goal) =>
    classOf(goal, itemsOfGoal(schedule, goal.id).flatMap(stated)),
  );

  const rules = [...framing.rules];
  if (settledIds.length > 0) {
    // Or else chapter 2, once missed, could never follow chapter 3, which is done.
    rules.push({ rule: { kind: 'any_order', task_ids: settledIds }, source: { from: 'implied' } });
  }
  return {
    rules,
    problem: {
      term: problemTermOf(term),
      open_from: openFrom,
      busy,
      classes,
      rules: rules.map(({ rule }) => rule),
      firm_rules: rules.flatMap(({ source }, index) =>
        source.from === 'days-off' ? [{ index, name: say.daysOff }] : [],
      ),
      language,
    },
  };
}
