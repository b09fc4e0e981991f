import type { Rule, Scope } from '#contracts/planning/rule';
import type { DayParts } from './calendar';
import type { Wording } from '#contracts/language';
import { kindOf } from './kinds';
import * as zh from './words/chinese';
import * as en from './words/english';

export interface Names {
  ofGoal(id: number): string | undefined;
  ofItem(id: number): string | undefined;
}

/** Such as " for Maths", or nothing if the rule is for everything. */
export function scopeInWords(scope: Scope, names: Names): Wording {
  const namesOf = (goalIds: number[] = [], itemIds: number[] = []): string[] => [
    ...goalIds.map((id) => names.ofGoal(id) ?? `#${id}`),
    ...itemIds.map((id) => names.ofItem(id) ?? `#${id}`),
  ];
  const included = namesOf(scope.task_ids ? [] : scope.task_class_ids, scope.task_ids);
  const excepted = namesOf(scope.except_task_class_ids, scope.except_task_ids);
  return {
    en:
      (included.length > 0 ? ` for ${en.listed(included)}` : '') +
      (excepted.length > 0 ? `, but not for ${en.listed(excepted)}` : ''),
    zh: zh.names(included) + (excepted.length > 0 ? `除${zh.names(excepted)}以外的任务` : ''),
  };
}

/** Such as "avoid Saturday and Sunday for Maths, if possible". */
export function ruleInWords(rule: Rule, parts: DayParts, names: Names): Wording {
  const [demand, scope] = [kindOf(rule).describe(rule, parts), scopeInWords(rule, names)];
  return {
    en: demand.en + scope.en + (rule.soft ? ', if possible' : ''),
    zh: scope.zh + (rule.soft ? '尽量' : '') + demand.zh,
  };
}
