import type { Rule, RuleScope } from '#contracts/planning/rule';
import type { Goal } from '#contracts/schedule/goal';
import type { Term } from '#contracts/schedule/term';
import type { Schedule } from '#domain/schedule';
import { contradict, remainderOf } from '#domain/rules/contradiction';
import { withoutScopeOf } from '#domain/rules/rule-scopes';

/** Where a rule comes from, which decides how it can be loosened. */
export type RuleSource =
  | { from: RuleScope; id: number }
  | { from: 'class'; goalId: number }
  | { from: 'request' | 'days-off' | 'implied' };

export interface BindingRule {
  rule: Rule;
  source: RuleSource;
}

/** Block k is sections 2k-1 and 2k. */
export const sectionsOfBlock = (block: number): number[] => [2 * block - 1, 2 * block];

function excludedSlots({ id, excludedBlocks }: Goal): BindingRule[] {
  if (excludedBlocks.length === 0) return [];
  const sections = excludedBlocks.flatMap(sectionsOfBlock);
  return [
    {
      rule: { kind: 'avoid', sections, task_class_ids: [id] },
      source: { from: 'class', goalId: id },
    },
  ];
}

/** The rules that bind the student's own changes as well as the planner's. */
export function bindingRules(schedule: Schedule): BindingRule[] {
  return [
    ...Object.values(schedule.rules).map(({ id, rule }): BindingRule => ({
      rule,
      source: { from: 'standing', id },
    })),
    ...Object.values(schedule.goals).flatMap(excludedSlots),
  ];
}

/** The planner keeps days off free, except for items that a rule wants on those very days. */
export function daysOffRule(
  schedule: Schedule,
  term: Term,
  others: readonly BindingRule[],
): BindingRule[] {
  if (term.daysOff.length === 0) return [];
  const rule = others.reduce<Rule | null>(
    (rest, { rule: other }) => {
      if (!rest) return null;
      if (other.kind === 'pin') return remainderOf(schedule, rest, other);
      return contradict(schedule, rest, other) ? withoutScopeOf(schedule, rest, other) : rest;
    },
    { kind: 'avoid', dates: [...term.daysOff] },
  );
  return rule ? [{ rule, source: { from: 'days-off' } }] : [];
}
