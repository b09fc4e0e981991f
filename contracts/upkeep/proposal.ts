import { z } from 'zod';
import { executorCall } from '../call';
import { changeView } from '../conversation/draft';
import { language } from '../language';
import { PLANNING_DEADLINE_MS } from '../planning/time-limits';
import { obstacle } from '../planning/unfit';
import { clockTime, conversationId, id, instant, localDate } from '../values';

const inLanguage = z.strictObject({ language: language.optional().describe('English if absent.') });

export const proposal = z.object({
  conversation_id: conversationId.describe('For `POST /agent/apply` and `DELETE /agent/draft`.'),
  reason: z.string(),
  changes: z.array(changeView),
  left_out: z.int().describe('How many items it finds no place for.'),
});
export type Proposal = z.infer<typeof proposal>;

export const GetProposal = executorCall('GetProposal', {
  input: inLanguage,
  output: z.object({ proposal: proposal.nullable() }),
  deadlineMs: PLANNING_DEADLINE_MS,
});

const namedItem = z.object({
  task_item_id: id,
  task_class_id: id,
  name: z.string(),
  class_name: z.string(),
  minutes: z.int(),
});

const deadlineStatus = z
  .enum(['safe', 'unplanned', 'short', 'overdue'])
  .describe('`unplanned` work has no usable place but would fit. `short` work would not.');

const deadline = z.object({
  task_class_id: id,
  name: z.string(),
  is_exam: z.boolean(),
  due_at: instant,
  minutes_left: z.int(),
  minutes_short: z.int(),
  status: deadlineStatus,
});
export type DeadlineOutlook = z.infer<typeof deadline>;

const outlook = z.object({
  running: namedItem.extend({ started_at: instant, minutes_before: z.int() }).nullable(),
  unmarked: z
    .array(
      namedItem.extend({
        date: localDate,
        start_time: clockTime,
        end_time: clockTime,
        is_review: z.boolean(),
      }),
    )
    .describe('Past items that nobody has marked, the earliest first.'),
  troubles: z
    .array(
      namedItem.extend({
        cause: z.enum(['unplaced', 'missed', ...obstacle.shape.kind.options]),
        text: z.string(),
      }),
    )
    .describe('Other open items that have no place, or one where they may not be.'),
  deadlines: z.array(deadline).describe('Those with work left, the earliest first.'),
  proposal: proposal.nullable(),
  repaired: z
    .object({ step_id: id, at: instant, reason: z.string() })
    .nullable()
    .describe('The last repair that was saved unasked, for a day or until it is undone.'),
});
export type Outlook = z.infer<typeof outlook>;

export const GetOutlook = executorCall('GetOutlook', {
  input: inLanguage,
  output: outlook,
  deadlineMs: PLANNING_DEADLINE_MS,
});
