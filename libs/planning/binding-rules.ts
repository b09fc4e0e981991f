import type { Rule, RuleScope } from '#contracts/planning/rule';
import type { Goal } from '#contracts/schedule/goal';
import { contradict, remainderOf } from '#domain/rules/contradiction';
import { hasExpired } from '#domain/rules/expiry';
import { withoutScopeOf } from '#domain/rules/rule-scopes';
import { type Schedule, todayOf } from '#domain/schedule';
import { settingsOf } from '#domain/study-settings';

/** Where a rule comes from, which decides how it can be loosened. */
export type RuleSource =
  | { from: RuleScope; id: number }
  | { from: 'goal'; goalId: number }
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
      source: { from: 'goal', goalId: id },
    },
  ];
}

/** The rules that bind the student's own changes as well as the planner's. */
export function bindingRules(schedule: Schedule, now: Date): BindingRule[] {
  const today = todayOf(schedule, now);
  return [
    ...Object.values(schedule.rules)
      .filter(({ rule }) => !hasExpired(schedule, rule, today))
      .map(({ id, rule }): BindingRule => ({ rule, source: { from: 'standing', id } })),
    ...Object.values(schedule.goals).flatMap(excludedSlots),
  ];
}

/** Unless the settings open them, days off stay free of all items but those that a rule wants there. */
export function daysOffRule(schedule: Schedule, others: readonly BindingRule[]): BindingRule[] {
  const dates = Object.values(schedule.terms).flatMap(({ daysOff }) => daysOff);
  if (dates.length === 0 || settingsOf(schedule).studyOnDaysOff) return [];
  const rule = others.reduce<Rule | null>(
    (rest, { rule: other }) => {
      if (!rest) return null;
      if (other.kind === 'pin') return remainderOf(schedule, rest, other);
      return contradict(schedule, rest, other) ? withoutScopeOf(schedule, rest, other) : rest;
    },
    { kind: 'avoid', dates },
  );
  return rule ? [{ rule, source: { from: 'days-off' } }] : [];
}
