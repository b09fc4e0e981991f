import type { PlanningEvent } from '#contracts/schedule/planning';
import { withEntry, withoutEntry } from '../by-id';
import type { Evolvers } from '../decider';
import { type Schedule, withIdsUsed } from '../schedule';

export const planningEvolvers: Evolvers<Schedule, PlanningEvent> = {
  RuleAdded: (state, { rule }) => ({
    ...withIdsUsed(state, 'rule', [rule.id]),
    rules: withEntry(state.rules, rule.id, rule),
  }),
  RuleDropped: (state, { ruleId }) => ({ ...state, rules: withoutEntry(state.rules, ruleId) }),
};
