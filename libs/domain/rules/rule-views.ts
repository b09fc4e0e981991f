import type { Language, Wording } from '#contracts/language';
import type { KeptRule, Rule, RuleScope, RuleView } from '#contracts/planning/rule';
import { ruleInWords } from '#rules/describe';
import { currentTerm, type Schedule } from '../schedule';

/** Such as "avoid Saturday and Sunday for Maths". */
export function wordingOfRule(schedule: Schedule, rule: Rule): Wording {
  return ruleInWords(rule, currentTerm(schedule).dayParts, {
    ofGoal: (id) => schedule.goals[id]?.name,
    ofItem: (id) => schedule.items[id]?.name,
  });
}

export function describeRule(schedule: Schedule, rule: Rule, language: Language = 'en'): string {
  return wordingOfRule(schedule, rule)[language];
}

export function viewOfRule(
  schedule: Schedule,
  kept: KeptRule,
  scope: RuleScope,
  language: Language = 'en',
): RuleView {
  const wording = wordingOfRule(schedule, kept.rule);
  return { ...kept, scope, text: wording[language], wording };
}
