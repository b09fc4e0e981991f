import { z } from 'zod';
import { executorCall } from '../call';
import { changeView } from '../conversation/draft';
import { language } from '../language';
import { timeInput, timeView } from '../schedule/time';
import { conversationId, dayOfWeek, id, localDate, week } from '../values';
import { MAX_RULES_PER_CALL, rule } from './rule';
import { PLANNING_DEADLINE_MS } from './time-limits';
import { obstacle } from './unfit';

/** With a conversation, the answer is about its draft and its rules; without, about the calendar. */
const subject = z.strictObject({ conversation_id: conversationId.optional() });

const place = timeView.extend({ date: localDate });

const explanation = z.object({
  task_item_id: id,
  name: z.string(),
  /** The position asked about, or else the item's own. */
  position: place.nullable(),
  /** Whether the item may be there. */
  allowed: z.boolean(),
  in_the_way: z.array(obstacle),
  /** Whole sentences, the most telling first. */
  reasons: z.array(z.string()),
});
export type Explanation = z.infer<typeof explanation>;

/** "Why here?", or with a date, "why not there?". Without a start it is about the whole day. */
export const ExplainItem = executorCall('ExplainItem', {
  input: subject.extend({
    task_item_id: id,
    date: localDate.optional(),
    ...timeInput.shape,
    /** Of the reasons and obstacles; English if not given. */
    language: language.optional(),
  }),
  output: explanation,
});

/** For an item in minutes it is a stretch to lie within, and the preferred ones lie inside the others. */
const legalPlace = place.extend({
  day_of_week: dayOfWeek,
  /** The planner could choose it too: it keeps to the blocks or the settings, and breaks no preference. */
  preferred: z.boolean(),
});
export type LegalPlace = z.infer<typeof legalPlace>;

export const ListPlaces = executorCall('ListPlaces', {
  input: subject.extend({
    task_item_id: id,
    week: week.optional().describe('Of the current term; or give `from` and `to`.'),
    from: localDate.optional(),
    to: localDate.optional(),
  }),
  output: z.object({ places: z.array(legalPlace) }),
});

const goalSlack = z.object({
  task_class_id: id,
  name: z.string(),
  end_date: localDate,
  needed_minutes: z.int(),
  /** What the rules, the settings and the timetable leave it, once the other goals have what they need. */
  usable_minutes: z.int(),
  needed_sections: z.int(),
  usable_sections: z.int(),
  slack_sections: z.int(),
  status: z.enum(['ok', 'tight', 'short']),
});
export type GoalSlack = z.infer<typeof goalSlack>;

export const GetSlack = executorCall('GetSlack', {
  input: subject,
  output: z.object({ classes: z.array(goalSlack) }),
  deadlineMs: PLANNING_DEADLINE_MS,
});

const trial = z.object({
  is_possible: z.boolean().describe('Whether all that fits now would still fit.'),
  answer: z.string(),
  changes: z.array(changeView).describe('What would move.'),
  left_out: z.array(z.object({ task_item_id: id, name: z.string(), class_name: z.string() })),
  minutes_short: z.int(),
});
export type Trial = z.infer<typeof trial>;

/** Plans as if these rules held, and stores nothing. */
export const TryPlan = executorCall('TryPlan', {
  input: z.strictObject({
    rules: z.array(rule).min(1).max(MAX_RULES_PER_CALL),
    conversation_id: conversationId.optional().describe('To try it on that draft.'),
    language: language.optional(),
  }),
  output: trial,
  deadlineMs: PLANNING_DEADLINE_MS,
});
