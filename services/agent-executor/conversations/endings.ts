import type { ConversationEvent } from '#contracts/conversation/events';
import type { ToolCall } from '#contracts/conversation/messages';
import type { Inquiry, RunError, RunOutcome } from '#contracts/conversation/run-events';
import { combineReceipts } from '#domain/drafts/receipt';
import { type Conversation, evolveConversation, pendingConfirmation } from './conversation';
import { rememberedNote } from './memory-notes';
import type { EventOfType } from './run';

/** Sets each part of a reply off from the one before. */
export const PARAGRAPH_BREAK = '\n\n';

const OUTCOME_UNKNOWN =
  'The run ended while this change was being saved, so it may have been. Look before repeating it.';

export interface Ending {
  outcome: RunOutcome;
  error?: RunError;
  /** The reply's last words. */
  remark?: string;
  inquiry?: Inquiry;
}

function failedCall({ id, name }: ToolCall, error: string): EventOfType<'ToolAnswered'> {
  const result = JSON.stringify({ error });
  return { type: 'ToolAnswered', callId: id, name, failed: true, result };
}

/** Providers refuse a history with an unanswered call, so each gets a result. */
export function closeCalls({ openCalls }: Conversation, reason: string): ConversationEvent[] {
  return openCalls.map((call) => failedCall(call, call.basis ? OUTCOME_UNKNOWN : reason));
}

/** `events`, and then the end of the run with the receipt of all that it changed. */
export function endRun(
  before: Conversation,
  { outcome, error, inquiry, remark = inquiry?.question }: Ending,
  events: ConversationEvent[] = [],
): ConversationEvent[] {
  const conversation = events.reduce(evolveConversation, before);
  const { run } = conversation;
  if (!run) throw new Error('There is no run to end');

  const ending: ConversationEvent[] = [];
  if (outcome !== 'paused' || !pendingConfirmation(conversation)) {
    ending.push(
      ...closeCalls(conversation, `The run was ${outcome} before this call had a result.`),
    );
  }
  const lastWords = [remark, rememberedNote(run)].filter(Boolean).join(PARAGRAPH_BREAK);
  if (lastWords) {
    const text = run.hasSpoken ? PARAGRAPH_BREAK + lastWords : lastWords;
    ending.push({ type: 'RemarkAdded', round: run.rounds + 1, text });
  }
  if (inquiry) ending.push({ type: 'UserAsked', inquiry });
  ending.push({ type: 'RunEnded', outcome, error, receipt: combineReceipts(run.receipts) });
  return [...events, ...ending];
}

/** Ends the run that is under way, or else drops the call that waits for the user. */
export function cancelRun(conversation: Conversation, shownText = ''): ConversationEvent[] {
  const { run } = conversation;
  if (!run?.isActive)
    return closeCalls(conversation, 'The student cancelled, so nothing was done.');
  // The words that were being read may have been recorded while the request was on its way.
  const unfinished = shownText.trim();
  const remark = run.reply.text.includes(unfinished) ? undefined : unfinished;
  return endRun(conversation, { outcome: 'cancelled', remark });
}

/**
 * A write that has been sent cannot be called back, so the run lasts until its result is in the
 * receipt. A second Stop does not wait.
 */
export function stopRun(conversation: Conversation, shownText?: string): ConversationEvent[] {
  const { run, openCalls } = conversation;
  const mustWait = run?.isActive && !run.isStopping && openCalls[0]?.basis;
  return mustWait ? [{ type: 'StopRequested' }] : cancelRun(conversation, shownText);
}
