import type { InputOf, OutputOf } from '#contracts/call';
import type { PostMessage } from '#contracts/conversation/chat';
import type { ConversationEvent } from '#contracts/conversation/events';
import { Refusal } from '#contracts/refusal';
import type { Decision } from '#domain/decider';
import { type Conversation, pendingConfirmation } from '../conversations/conversation';
import { positionAfter } from './run-updates';

export function postMessage(
  conversation: Conversation,
  { text, classIds, confirm, options }: InputOf<typeof PostMessage>,
  { userId, runId }: { userId: number; runId: string },
): Decision<ConversationEvent, OutputOf<typeof PostMessage>> {
  if (conversation.run?.isActive) {
    throw new Refusal(
      'run-active',
      'The last message is still being answered. Wait for it, or cancel it.',
    );
  }
  const events: ConversationEvent[] = [];
  if (conversation.userId === 0) events.push({ type: 'ConversationStarted', userId });
  if (conversation.classIds.length === 0 && classIds.length > 0) {
    events.push({ type: 'ClassesChosen', classIds: [...new Set(classIds)] });
  }
  events.push({ type: 'MessagePosted', runId, text, options });
  if (pendingConfirmation(conversation))
    events.push({ type: 'ConfirmationAnswered', accepted: confirm === 'accept' });
  return { events, result: { runId, position: positionAfter(conversation.version) } };
}
