import { z } from 'zod';
import { defineCommand, scheduleCall } from '../call';
import { defineEvent } from '../event-catalog';
import { keptRule, MAX_KEPT_RULES, MAX_RULES_PER_CALL, rule, ruleEdit } from '../planning/rule';
import { PLANNING_DEADLINE_MS } from '../planning/time-limits';
import { id } from '../values';
import { MAX_GOALS_PER_USER } from './goal';
import { weekView } from './week-view';

export const planningEvents = [
  defineEvent('RuleAdded', 'A standing rule was added.', { rule: keptRule }),
  defineEvent('RuleDropped', 'A standing rule was dropped.', { ruleId: id }),
] as const;

const constraintRevision = z.strictObject({
  rules: z.array(rule).max(MAX_RULES_PER_CALL),
  words: z.string(),
  ruleEdits: z.array(ruleEdit).max(MAX_KEPT_RULES),
});

export const planningCommands = [
  defineCommand('ReviseConstraints', constraintRevision.shape),
] as const;

/** Changes what binds the planner, as one command and so one step to undo. */
export const ReviseConstraints = scheduleCall('ReviseConstraints', {
  input: constraintRevision,
  output: z.object({ added: z.array(keptRule), replaced: z.array(keptRule) }),
});

/** Saves nothing. */
export const SuggestPlan = scheduleCall('SuggestPlan', {
  input: z.object({ task_class_ids: z.array(id).min(1).max(MAX_GOALS_PER_USER) }),
  output: z.array(weekView),
  deadlineMs: PLANNING_DEADLINE_MS,
});
