import type { Language } from '#contracts/language';
import type { Rule } from '#contracts/planning/rule';
import type { Goal } from '#contracts/schedule/goal';
import { currentTerm, type Schedule, goalOf } from '#domain/schedule';
import { lastDateOf } from '#domain/time/grid';
import { type BindingRule, bindingRules, daysOffRule } from './binding-rules';
import { type FramedProblem, type Framing, problemOf } from './problem-of';

// Each use of the planner states the same schedule with other items free to move.

export interface Occasion {
  now: Date;
  /** For this one plan. */
  passingRules?: readonly Rule[];
  language?: Language;
}

function framed(
  schedule: Schedule,
  { now, passingRules = [], language }: Occasion,
  roleOf: Framing['roleOf'],
  implied: readonly BindingRule[] = [],
): FramedProblem {
  const term = currentTerm(schedule);
  const stated = [
    ...bindingRules(schedule),
    ...passingRules.map((rule): BindingRule => ({ rule, source: { from: 'request' } })),
  ];
  const rules = [...stated, ...daysOffRule(schedule, term, stated), ...implied];
  return problemOf(schedule, { term, now, rules, roleOf, language });
}

function isOfThisTerm(schedule: Schedule, { startDate, endDate }: Goal): boolean {
  const term = currentTerm(schedule);
  return startDate <= lastDateOf(term) && endDate >= term.startDate;
}

/**
 * The classes' open items may move, and those without a place get one. A class that the student
 * places by hand, or one of another term, gets new placements only if it is among `namedIds`.
 */
export function framedToArrange(
  schedule: Schedule,
  occasion: Occasion,
  { goalIds, namedIds }: { goalIds: readonly number[]; namedIds: readonly number[] },
): FramedProblem {
  const classes = goalIds.map((id) => goalOf(schedule, id));
  const byHand = classes.filter(({ id, mode }) => mode === 'manual' && !namedIds.includes(id));
  const filled = classes.filter(
    (one) => namedIds.includes(one.id) || (one.mode === 'auto' && isOfThisTerm(schedule, one)),
  );
  const keepingOwnOrder = byHand.map(({ id }): BindingRule => ({
    rule: { kind: 'any_order', task_class_ids: [id] },
    source: { from: 'implied' },
  }));
  return framed(
    schedule,
    occasion,
    ({ classId: goalId }, { isPlaced, isSettled }) => {
      if (isSettled || !goalIds.includes(goalId)) return 'fixed';
      return isPlaced || filled.some(({ id }) => id === goalId) ? 'movable' : 'left-out';
    },
    keepingOwnOrder,
  );
}

/** Missed items get a new place. Only their own classes' open items may make way. */
export function framedToCatchUp(
  schedule: Schedule,
  occasion: Occasion,
  missedIds: ReadonlySet<number>,
): FramedProblem {
  const goalIds = new Set([...missedIds].map((id) => schedule.items[id]?.classId));
  return framed(schedule, occasion, ({ id, classId: goalId }, { isPlaced, isSettled }) => {
    if (missedIds.has(id)) return 'fresh';
    return isPlaced && !isSettled && goalIds.has(goalId) ? 'movable' : 'fixed';
  });
}

/** The classes' items without a place get one, and nothing moves. */
export function framedToSuggest(
  schedule: Schedule,
  now: Date,
  goalIds: readonly number[],
): FramedProblem {
  return framed(schedule, { now }, ({ classId: goalId }, { isPlaced, isSettled }) =>
    !isPlaced && !isSettled && goalIds.includes(goalId) ? 'movable' : 'fixed',
  );
}

/** All the work that is left this term, missed items included. */
export function framedToSurvey(
  schedule: Schedule,
  occasion: Occasion,
  missedIds: ReadonlySet<number>,
): FramedProblem {
  return framed(schedule, occasion, ({ id, classId: goalId }, { isSettled }) => {
    if (!isOfThisTerm(schedule, goalOf(schedule, goalId))) return 'fixed';
    if (missedIds.has(id)) return 'fresh';
    return isSettled ? 'fixed' : 'movable';
  });
}
