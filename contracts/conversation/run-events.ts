import { z } from 'zod';
import { defineEvent } from '../event-catalog';
import { id, instant } from '../values';
import { changeReceipt } from './draft';
import { entry, understood } from './entry';
import { statement } from './memory';
import { toolCall, usage } from './messages';
import { todoChange } from '../todos/todo';

export const runOptions = z.object({
  model: z.string(),
  /** `null` leaves it to the model. */
  thinking: z.boolean().nullable(),
  alwaysExecute: z.boolean(),
  /** The message is a filled-in card, which may take the place of what the last reply added. */
  entry: entry.optional(),
  correctsLast: z.boolean().optional(),
  /** The client lists what moved, so the reply's text need not. */
  showsReceipts: z.boolean().optional(),
});
export type RunOptions = z.infer<typeof runOptions>;

export const confirmationType = z.enum(['tool', 'plan', 'save']);

export const confirmation = z.object({
  interactionId: z.string(),
  callId: z.string(),
  type: confirmationType,
  title: z.string(),
  summary: z.string(),
  /** An accept holds for this revision of the draft only. */
  draftRevision: z.int(),
});
export type Confirmation = z.infer<typeof confirmation>;

/** A question to the user, whose next message is the answer. */
export const inquiry = z.object({
  interactionId: z.string(),
  question: z.string(),
  options: z.array(z.string()),
});
export type Inquiry = z.infer<typeof inquiry>;

export const notice = z.object({ stage: z.string(), code: z.string(), summary: z.string() });

export const runOutcome = z.enum(['completed', 'paused', 'exhausted', 'cancelled', 'failed']);
export type RunOutcome = z.infer<typeof runOutcome>;

/** `code` is the status of the refusal behind it, if there is one, and `cause` a key of its wording. */
export const runError = z.object({
  message: z.string(),
  code: z.string().optional(),
  cause: z.string().optional(),
});
export type RunError = z.infer<typeof runError>;

const retry = z.object({
  groupId: z.string(),
  /** The history ids of the message and the answer that are tried again. */
  messageIds: z.array(id),
  /** It is the latest answer, so the model goes on from just before it. */
  replacesReply: z.boolean(),
});
export type Retry = z.infer<typeof retry>;

/** What a write was worked out from. A repeat starts from the same, though the write has changed it. */
const writeBasis = z.object({ scheduleVersion: z.int(), now: instant });
export type WriteBasis = z.infer<typeof writeBasis>;

export const runEvents = [
  defineEvent('ConversationStarted', 'A user began a conversation.', { userId: id }),
  defineEvent('ClassesChosen', 'The conversation is about these task classes.', {
    classIds: z.array(id),
  }),
  defineEvent('MessagePosted', 'The user wrote, which starts a run.', {
    runId: z.string(),
    text: z.string(),
    options: runOptions,
    retry: retry.optional(),
    /** It accepts a held call or answers a question, and so carries on the earlier request. */
    resumes: z.boolean().optional(),
    /** What of it goes into memory when the run ends. The reply says so. */
    remembered: z.array(statement).optional(),
  }),
  defineEvent('RunClaimed', 'An executor took the run. Older epochs can write no more.', {
    epoch: z.int(),
  }),
  defineEvent('ModelReplied', "The model's whole reply, recorded before its tools run.", {
    round: z.int(),
    /** Tells the deltas of this reply from those of a lost attempt at the same round. */
    attempt: z.string(),
    model: z.string(),
    text: z.string(),
    reasoning: z.string(),
    toolCalls: z.array(toolCall),
    understood: understood.optional(),
    /** As the provider reported it. */
    usage: usage.optional(),
    /** Our own count, where the provider reported none. */
    estimatedUsage: usage.optional(),
    durationMs: z.int().optional(),
    reasoningMs: z.int().optional(),
    /** Shown before `text`: a break after what the run has said so far, or who is standing in. */
    preface: z.string().optional(),
    hidesReasoning: z.boolean().optional(),
  }),
  defineEvent('InterpreterStoodIn', 'The built-in interpreter answers the rest of the run.', {
    reason: z.string(),
  }),
  defineEvent('RemarkAdded', 'Code, not the model, ended the reply with this.', {
    round: z.int(),
    text: z.string(),
  }),
  defineEvent('NoticeGiven', 'The client is told what the run is doing.', notice.shape),
  defineEvent('WriteBegun', 'A tool call may now change something outside the draft.', {
    basis: writeBasis,
  }),
  defineEvent('StopRequested', 'The run ends as soon as the write under way has its result.', {}),
  defineEvent('ToolAnswered', 'A tool call got its result.', {
    callId: z.string(),
    name: z.string(),
    result: z.string(),
    failed: z.boolean(),
    receipt: changeReceipt.optional(),
    /** What a call that edited the draft saved besides. */
    alsoSaved: z.string().optional(),
    /** The to-dos that it changed, which the calendar's history does not hold. */
    todoChanges: z.array(todoChange).optional(),
    /** A digest of the call and its result, by which repeats are found. */
    fingerprint: z.string().optional(),
    hasWebText: z.boolean().optional(),
  }),
  defineEvent('ScratchKept', 'A tool noted something for its later calls.', {
    key: z.string(),
    value: z.unknown(),
  }),
  defineEvent('ConfirmationRequested', 'A tool call waits for the user.', { confirmation }),
  defineEvent('ConfirmationAnswered', 'The user accepted or declined it.', {
    accepted: z.boolean(),
  }),
  defineEvent('PlanApproved', 'The agent may carry out these steps.', {
    steps: z.array(z.string()),
  }),
  defineEvent('UserAsked', 'The agent put a question to the user.', { inquiry }),
  defineEvent('RunEnded', 'The run is over.', {
    outcome: runOutcome,
    error: runError.optional(),
    /** All that the run changed. */
    receipt: changeReceipt.optional(),
  }),
  defineEvent('ConversationTitled', 'The conversation got a title.', {
    title: z.string(),
    usage: usage.optional(),
  }),
  defineEvent('ConversationFiled', 'The user archived the conversation, or brought it back.', {
    status: z.enum(['active', 'archived']),
  }),
] as const;
