import type { Rule, RuleOf, Scope } from '#contracts/planning/rule';
import type { Grid } from '../grid';
import { listed, type Names } from '../wording';
import { anyOrder } from './any-order';
import { avoid } from './avoid';
import { between } from './between';
import { dailyLimit } from './daily-limit';
import { minGap } from './min-gap';
import { only } from './only';
import { pin } from './pin';
import type { RuleKind } from './rule-kind';
import { sameWeek } from './same-week';

const KINDS: { [Kind in Rule['kind']]: RuleKind<RuleOf<Kind>> } = {
  avoid,
  only,
  between,
  same_week: sameWeek,
  pin,
  daily_limit: dailyLimit,
  min_gap: minGap,
  any_order: anyOrder,
};

export function kindOf(rule: Rule): RuleKind<Rule> {
  return KINDS[rule.kind];
}

/** Such as " for Maths", or nothing if the rule is for everything. */
export function scopeInWords(scope: Scope, names: Names): string {
  const namesOf = (goalIds: number[] = [], itemIds: number[] = []): string =>
    listed([
      ...goalIds.map((id) => names.ofGoal(id) ?? `class ${id}`),
      ...itemIds.map((id) => names.ofItem(id) ?? `item ${id}`),
    ]);
  const included = namesOf(scope.task_ids ? [] : scope.task_class_ids, scope.task_ids);
  const excepted = namesOf(scope.except_task_class_ids, scope.except_task_ids);
  return (included && ` for ${included}`) + (excepted && `, but not for ${excepted}`);
}

export function ruleInWords(rule: Rule, grid: Grid, names: Names): string {
  const text = kindOf(rule).describe(rule, grid) + scopeInWords(rule, names);
  return rule.soft ? `${text}, if possible` : text;
}
