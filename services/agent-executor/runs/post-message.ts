import type { InputOf, OutputOf } from '#contracts/call';
import type { PostMessage } from '#contracts/conversation/chat';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { Statement } from '#contracts/conversation/memory';
import type { Retry } from '#contracts/conversation/run-events';
import { Refusal } from '#contracts/refusal';
import type { Decision } from '#domain/decider';
import {
  type Conversation,
  pendingConfirmation,
  pendingInteractionId,
} from '../conversations/conversation';
import type { MessageRow } from '../conversations/conversation-tables';
import { closeCalls } from '../conversations/endings';
import { positionAfter } from './run-updates';

type Message = InputOf<typeof PostMessage>;

export interface Posting {
  userId: number;
  runId: string;
  /** The history rows that the message's `retry` names, as far as they exist. */
  retried: MessageRow[];
  remembered?: Statement[];
}

function retryOf(
  { run }: Conversation,
  { retry, text }: Message,
  rows: MessageRow[],
): Retry | undefined {
  if (!retry) return undefined;
  const rowOf = (id: number, role: string): MessageRow => {
    const row = rows.find((one) => one.id === id && one.body.role === role);
    if (row) return row;
    const field = `retry_from_${role}_message_id`;
    throw new Refusal('invalid-input', `${field}: the history has no ${role} message ${id}.`);
  };
  const asked = rowOf(retry.userMessageId, 'user');
  const answered = rowOf(retry.assistantMessageId, 'assistant');

  const groupId = asked.retryGroupId ?? retry.groupId ?? asked.runId;
  const isLatest = run?.id === asked.runId || run?.retryGroupId === groupId;
  const replacesReply = isLatest && run.request === text;
  return { groupId, messageIds: [asked.id, answered.id], replacesReply };
}

/** Anything but an accept declines the held call, and the calls that were to follow it. */
function answerToPending(conversation: Conversation, accepted: boolean): ConversationEvent[] {
  if (!pendingConfirmation(conversation)) return [];
  const declined = 'The student did not accept, so nothing was done.';
  return [
    { type: 'ConfirmationAnswered', accepted },
    ...(accepted ? [] : closeCalls(conversation, declined)),
  ];
}

export function postMessage(
  conversation: Conversation,
  message: Message,
  { userId, runId, retried, remembered }: Posting,
): Decision<ConversationEvent, OutputOf<typeof PostMessage>> {
  const { text, goalIds, confirm, interactionId, options } = message;
  if (conversation.run?.isActive) {
    throw new Refusal(
      'run-active',
      'The last message is still being answered. Wait for it, or cancel it.',
    );
  }
  if (interactionId && interactionId !== pendingInteractionId(conversation)) {
    throw new Refusal(
      'conflict',
      'interaction_id: that question no longer waits for an answer.',
    ).because({ code: 'already-answered' });
  }
  const retry = retryOf(conversation, message, retried);
  const accepts = !retry && confirm === 'accept' && pendingConfirmation(conversation) !== undefined;
  const resumes = accepts || (!retry && conversation.inquiry !== undefined);

  const events: ConversationEvent[] = [];
  if (conversation.userId === 0) events.push({ type: 'ConversationStarted', userId });
  if (conversation.goalIds.length === 0 && goalIds.length > 0) {
    events.push({ type: 'ClassesChosen', classIds: [...new Set(goalIds)] });
  }
  events.push({ type: 'MessagePosted', runId, text, options, retry, resumes, remembered });
  events.push(...answerToPending(conversation, accepts));
  return { events, result: { runId, position: positionAfter(conversation.version) } };
}
