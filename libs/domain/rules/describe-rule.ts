import type { Language } from '#contracts/language';
import type { Problem } from '#contracts/planning/problem';
import type { KeptRule, Rule, RuleScope, RuleView } from '#contracts/planning/rule';
import type { Term } from '#contracts/schedule/term';
import { Grid } from '#planner/grid';
import { phrasesIn } from '#planner/phrases/phrases';
import { currentTerm, type Schedule } from '../schedule';

export function problemTermOf({ startDate, weeks, dayParts }: Term): Problem['term'] {
  return { start_date: startDate, weeks, day_parts: dayParts };
}

export function gridOf(schedule: Schedule): Grid {
  return new Grid(problemTermOf(currentTerm(schedule)));
}

/** Such as "avoid Saturday and Sunday for Maths". */
export function describeRule(schedule: Schedule, rule: Rule, language?: Language): string {
  return phrasesIn(language).rule(rule, gridOf(schedule), {
    ofGoal: (id) => schedule.goals[id]?.name,
    ofItem: (id) => schedule.items[id]?.name,
  });
}

export function viewOfRule(
  schedule: Schedule,
  kept: KeptRule,
  scope: RuleScope,
  language?: Language,
): RuleView {
  return { ...kept, scope, text: describeRule(schedule, kept.rule, language) };
}
