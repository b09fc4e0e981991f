import type { Language } from '#contracts/language';
import type { Rule } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import { goalOf, type Schedule } from '#domain/schedule';
import { type Fault, misplacedIn } from '#planner';
import { type BindingRule, bindingRules, daysOffRule } from './binding-rules';
import { type FramedProblem, type Framing, problemOf, type Role } from './problem-of';
import type { ReplanRequest } from '#contracts/planning/replan-request';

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
  namedIds: readonly number[] = [],
): FramedProblem {
  const stated = [
    ...bindingRules(schedule, now),
    ...passingRules.map((rule): BindingRule => ({ rule, source: { from: 'request' } })),
  ];
  const keepingOwnOrder = Object.values(schedule.goals)
    .filter(({ id, mode }) => mode === 'manual' && !namedIds.includes(id))
    .map(({ id }): BindingRule => ({
      rule: { kind: 'any_order', task_class_ids: [id] },
      source: { from: 'implied' },
    }));
  const rules = [...stated, ...daysOffRule(schedule, stated), ...keepingOwnOrder];
  return problemOf(schedule, { now, rules, roleOf, language });
}

interface Choice {
  goalIds: readonly number[];
  namedIds: readonly number[];
  othersMayMove?: boolean;
}

/**
 * The goals' open items may move, and those that were missed or have no place get one. A goal that
 * the student places by hand, or one that is overdue, is filled only if it is among `namedIds`.
 */
function framedToArrange(
  schedule: Schedule,
  occasion: Occasion,
  { goalIds, namedIds, othersMayMove }: Choice,
): FramedProblem {
  const chosen = new Set(goalIds.map((id) => goalOf(schedule, id)));
  const roleOf: Framing['roleOf'] = ({ goal, standing, span, isByHand }) => {
    const mayMove = chosen.has(goal) || (othersMayMove && !isByHand);
    if (standing === 'placed' && mayMove) return 'movable';
    if (!chosen.has(goal)) return 'fixed';
    const isNamed = namedIds.includes(goal.id);
    if (standing === 'overdue')
      return isNamed && !span && goal.kind === undefined ? 'fresh' : 'fixed';
    const isWaiting = standing === 'missed' || standing === 'unplaced';
    return isWaiting && (isNamed || goal.mode === 'auto') ? 'fresh' : 'fixed';
  };
  return framed(schedule, occasion, roleOf, namedIds);
}

function goalsToPlan(
  schedule: Schedule,
  chosenGoalIds: readonly number[],
  { task_class_ids = [], rules = [] }: ReplanRequest,
): Choice {
  if (task_class_ids.length > 0) return { goalIds: task_class_ids, namedIds: task_class_ids };
  const namedIds = chosenGoalIds.filter((id) => id in schedule.goals);
  if (namedIds.length === 0) {
    return { goalIds: Object.values(schedule.goals).map(({ id }) => id), namedIds };
  }
  // A wish about a goal is acted on, even in a conversation that began about others.
  const mentioned = rules.flatMap((rule: Rule) => [
    ...(rule.task_class_ids ?? []),
    ...(rule.task_ids ?? []).flatMap((id) => schedule.items[id]?.classId ?? []),
  ]);
  return { goalIds: [...new Set([...namedIds, ...mentioned])], namedIds };
}

/** The problem to solve for a request whose rules are in the draft. No chosen goals means all. */
export function framedToReplan(
  schedule: Schedule,
  occasion: Occasion,
  chosenGoalIds: readonly number[],
  request: ReplanRequest,
): FramedProblem {
  return request.catch_up
    ? framedToRepair(schedule, occasion)
    : framedToArrange(schedule, occasion, {
        ...goalsToPlan(schedule, chosenGoalIds, request),
        othersMayMove: request.others_may_move,
      });
}

/** The placed items that cannot stay. What the student placed by hand need keep no order and no day off. */
export function misplacedItems(schedule: Schedule, occasion: Occasion): Fault[] {
  const { problem, rules } = framed(schedule, occasion, ({ standing }) =>
    standing === 'placed' ? 'movable' : 'fixed',
  );
  const daysOff =
    problem.rules[rules.findIndex(({ source }) => source.from === 'days-off')]?.firmName;
  return misplacedIn(problem).filter(
    ({ itemId, kind, text }) =>
      !schedule.placements[itemId]?.byHand || (kind !== 'order' && text !== daysOff),
  );
}

/**
 * Whatever has no usable place gets one. Other items move only to make way, and never one that the
 * student placed by hand or that is in `keep`. Those in `leaveOut` get no new place.
 */
export function framedToRepair(
  schedule: Schedule,
  occasion: Occasion,
  { keep, leaveOut }: { keep?: ReadonlySet<number>; leaveOut?: ReadonlySet<number> } = {},
): FramedProblem {
  const hasByHand = Object.values(schedule.placements).some(({ byHand }) => byHand);
  const misplaced = hasByHand ? misplacedItems(schedule, occasion) : [];
  const misplacedIds = new Set(misplaced.map(({ itemId }) => itemId));
  return framed(schedule, occasion, ({ item: { id }, goal, standing, isByHand }): Role => {
    if (keep?.has(id) || leaveOut?.has(id)) return 'fixed';
    switch (standing) {
      case 'placed':
        return isByHand && !misplacedIds.has(id) ? 'fixed' : 'movable';
      case 'unplaced':
        return goal.mode === 'auto' ? 'fresh' : 'fixed';
      case 'missed':
      case 'unmarked':
        return 'fresh';
      case 'closed':
      case 'ruled-out':
      case 'overdue':
        return 'fixed';
    }
  });
}

/** The goals' items without a place get one, and nothing moves. */
export function framedToSuggest(
  schedule: Schedule,
  now: Date,
  goalIds: readonly number[],
): FramedProblem {
  const roleOf: Framing['roleOf'] = ({ goal, standing, span }) =>
    !span && standing !== 'closed' && goalIds.includes(goal.id) ? 'fresh' : 'fixed';
  return framed(schedule, { now }, roleOf, goalIds);
}

/** All the work that is left, wherever it lies now. */
export function framedToSurvey(schedule: Schedule, occasion: Occasion): FramedProblem {
  return framed(schedule, occasion, ({ standing }) => {
    if (standing === 'closed' || standing === 'overdue') return 'fixed';
    return standing === 'placed' ? 'movable' : 'fresh';
  });
}

/** For questions about some items and dates. Days off bind the planner and not the student, so here they are a preference. */
export function framedAsItStands(
  schedule: Schedule,
  { now, language }: Occasion,
  { itemIds, dates }: { itemIds: readonly number[]; dates: readonly LocalDate[] },
): FramedProblem {
  const binding = bindingRules(schedule, now);
  const daysOff = daysOffRule(schedule, binding).map(({ rule, source }) => ({
    rule: { ...rule, soft: true } as Rule,
    source,
  }));
  const asked = new Set(itemIds);
  return problemOf(schedule, {
    now,
    language,
    rules: [...binding, ...daysOff],
    dates: [...dates, ...itemIds.flatMap((id) => schedule.placements[id]?.date ?? [])],
    roleOf: ({ item }) => (asked.has(item.id) ? 'movable' : 'fixed'),
  });
}
