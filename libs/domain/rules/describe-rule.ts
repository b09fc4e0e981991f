import type { Language } from '#contracts/language';
import type { KeptRule, Rule, RuleScope, RuleView } from '#contracts/planning/rule';
import { ruleInWords } from '#rules/describe';
import { currentTerm, type Schedule } from '../schedule';

/** Such as "avoid Saturday and Sunday for Maths". */
export function describeRule(schedule: Schedule, rule: Rule, language: Language = 'en'): string {
  return ruleInWords(rule, currentTerm(schedule).dayParts, {
    ofGoal: (id) => schedule.goals[id]?.name,
    ofItem: (id) => schedule.items[id]?.name,
  })[language];
}

export function viewOfRule(
  schedule: Schedule,
  kept: KeptRule,
  scope: RuleScope,
  language?: Language,
): RuleView {
  return { ...kept, scope, text: describeRule(schedule, kept.rule, language) };
}
