import { z } from 'zod';
import { wording } from '../language';
import { clockTime, dayOfWeek, id, localDate, section, week } from '../values';

export const MAX_RULES_PER_CALL = 50;
export const MAX_KEPT_RULES = 100;
export const MAX_RULE_WORDS = 500;
const MAX_LIST_LENGTH = 5000;
const MAX_EXCEPTED_TIMES = 100;
const MAX_GAP_DAYS = 210;

const listOf = <Value extends z.ZodType>(value: Value): z.ZodOptional<z.ZodArray<Value>> =>
  z.array(value).min(1).max(MAX_LIST_LENGTH).optional();

const scope = z.strictObject({
  task_class_ids: listOf(id),
  task_ids: listOf(id),
  except_task_class_ids: listOf(id),
  except_task_ids: listOf(id),
});
export type Scope = z.infer<typeof scope>;

const days = z.strictObject({
  days_of_week: listOf(dayOfWeek),
  weeks: listOf(week),
  dates: listOf(localDate),
});

/** A moment matches when it fits every field that is given. */
const time = days.extend({
  sections: listOf(section),
  start_time: clockTime.optional().describe('Without it, from midnight.'),
  end_time: clockTime
    .optional()
    .describe('Without it, until midnight; before `start_time`, the next day.'),
});
export type Time = z.infer<typeof time>;

const preference = scope.extend({ soft: z.boolean().optional() });
const timed = preference.extend({
  ...time.shape,
  except_times: z.array(time).max(MAX_EXCEPTED_TIMES).optional(),
});

export const position = z.object({ date: localDate, start_section: section });
export type Position = z.infer<typeof position>;

/** With `start_time`, the item was placed by the clock, and the section is only the nearest. */
const itemPosition = position.extend({ task_id: id, start_time: clockTime.optional() });
export type ItemPosition = z.infer<typeof itemPosition>;

/** A student's wish, typed. The same shape is used in problem files, routes, tools and events. */
export const rule = z.discriminatedUnion('kind', [
  timed.extend({ kind: z.literal('avoid') }),
  timed.extend({ kind: z.literal('only') }),
  preference
    .extend({ kind: z.literal('between'), from: localDate.optional(), to: localDate.optional() })
    .refine(({ from, to }) => from ?? to, { path: ['to'], error: 'Give from, to or both' })
    .refine(({ from, to }) => !from || !to || from <= to, {
      path: ['to'],
      error: 'Must not be before from',
    }),
  preference.extend({ kind: z.literal('same_week') }),
  preference.extend({
    kind: z.literal('pin'),
    /** Where the items were when the pin was set. Without it, where they are now. */
    held: z.array(itemPosition).max(MAX_LIST_LENGTH).optional(),
  }),
  preference.extend({
    kind: z.literal('daily_limit'),
    max_items: z.int().min(0),
    ...days.shape,
    except_times: z.array(days).max(MAX_EXCEPTED_TIMES).optional(),
  }),
  scope.extend({
    kind: z.literal('min_gap'),
    days: z.int().min(1).max(MAX_GAP_DAYS),
    soft: z.literal(false).optional(),
  }),
  preference.extend({ kind: z.literal('any_order') }),
]);
export type Rule = z.infer<typeof rule>;
export type RuleOf<Kind extends Rule['kind']> = Extract<Rule, { kind: Kind }>;

/** A rule that is kept, in the schedule or in a conversation, with the words it came from. */
export const keptRule = z.object({ id, rule, words: z.string() });
export type KeptRule = z.infer<typeof keptRule>;

/** A `conversation` rule is in its draft, and becomes a standing one when that is saved. */
export const ruleScope = z.enum(['standing', 'conversation']);
export type RuleScope = z.infer<typeof ruleScope>;

export const ruleView = keptRule.extend({
  scope: ruleScope,
  /** The rule in plain English. */
  text: z.string(),
  wording,
});
export type RuleView = z.infer<typeof ruleView>;

/** Puts another rule in a kept rule's place; `null` drops it. */
export const ruleEdit = z.strictObject({ id, rule: rule.nullable() });
export type RuleEdit = z.infer<typeof ruleEdit>;
