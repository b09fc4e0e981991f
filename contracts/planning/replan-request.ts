import { z } from 'zod';
import { goal, MAX_GOALS_PER_USER } from '../schedule/goal';
import { settingsChanges } from '../schedule/settings';
import { id, localDate } from '../values';
import { MAX_RULE_WORDS, MAX_RULES_PER_CALL, rule, ruleEdit, ruleScope } from './rule';

/** The settings of a goal that a way out may loosen. */
const goalEdit = z.strictObject({
  task_class_id: id,
  end_date: localDate.optional(),
  end_date_was: localDate.optional().describe('Refused unless the goal still ends then.'),
  allow_filler_course: z.boolean().optional(),
  excluded_slots: goal.shape.excludedBlocks.optional(),
});
export type GoalEdit = z.infer<typeof goalEdit>;

export const replanRequest = z.strictObject({
  rules: z.array(rule).max(MAX_RULES_PER_CALL).optional(),
  /** What the student said, kept with the rules. */
  words: z.string().max(MAX_RULE_WORDS).optional(),
  task_class_ids: z.array(id).max(MAX_GOALS_PER_USER).optional(),
  remember: z
    .boolean()
    .optional()
    .describe('`false`: the rules bind this draft, and are not saved.'),
  others_may_move: z
    .boolean()
    .optional()
    .describe('Items of other goals than `task_class_ids` may move to make room.'),
  allow_unplace: z.boolean().optional(),
  /** Also places what was missed or never marked, and leaves what the student placed by hand. */
  catch_up: z.boolean().optional(),
  edit_rules: z
    .array(
      ruleEdit.extend({
        scope: ruleScope,
        was: rule.optional().describe('Refused unless the rule is still this.'),
      }),
    )
    .max(MAX_RULES_PER_CALL)
    .optional(),
  edit_classes: z.array(goalEdit).max(MAX_GOALS_PER_USER).optional(),
  edit_settings: settingsChanges.optional(),
  settings_were: settingsChanges
    .optional()
    .describe('Refused unless the hours and the daily limit are still these.'),
});
export type ReplanRequest = z.infer<typeof replanRequest>;
