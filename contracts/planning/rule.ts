import { z } from 'zod';
import { dayOfWeek, id, localDate, section, week } from '../values';

const MAX_LIST_LENGTH = 1000;
const MAX_GAP_DAYS = 210;

const listOf = <Value extends z.ZodType>(value: Value): z.ZodOptional<z.ZodArray<Value>> =>
  z.array(value).min(1).max(MAX_LIST_LENGTH).optional();

const scope = { task_class_ids: listOf(id), task_ids: listOf(id) };
const preference = { ...scope, soft: z.boolean().optional() };
const days = { days_of_week: listOf(dayOfWeek), weeks: listOf(week), dates: listOf(localDate) };
const time = { ...days, sections: listOf(section) };

/** A student's wish, typed. The same shape is used in problem files, routes, tools and events. */
export const rule = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('avoid'), ...time, ...preference }),
  z.strictObject({ kind: z.literal('only'), ...time, ...preference }),
  z.strictObject({
    kind: z.literal('between'),
    from: localDate.optional(),
    to: localDate.optional(),
    ...preference,
  }),
  z.strictObject({ kind: z.literal('same_week'), ...preference }),
  z.strictObject({ kind: z.literal('pin'), ...preference }),
  z.strictObject({
    kind: z.literal('daily_limit'),
    max_items: z.int().min(0),
    ...days,
    ...preference,
  }),
  z.strictObject({
    kind: z.literal('min_gap'),
    days: z.int().min(1).max(MAX_GAP_DAYS),
    soft: z.literal(false).optional(),
    ...scope,
  }),
  z.strictObject({ kind: z.literal('any_order'), ...preference }),
]);
export type Rule = z.infer<typeof rule>;

/** A rule that is kept, in the schedule or in a conversation, with the words it came from. */
export const keptRule = z.object({ id, rule, words: z.string() });
export type KeptRule = z.infer<typeof keptRule>;
