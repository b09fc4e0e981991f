import { type EntityManager, In } from 'typeorm';
import type { DraftOutcome } from '#contracts/conversation/draft';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { Commit } from '#platform/event-store/streams';
import { type Conversation, pendingConfirmation } from './conversation';
import { conversationRows, type MessageBody, messageRows } from './conversation-tables';
import type { EventOfType, Run } from './run';

/** Older messages than these keep a receipt that says only "drafted". */
const MAX_REPLIES_PER_DRAFT = 200;

type ConversationCommit = Commit<Conversation, ConversationEvent>;

interface Moment {
  version: number;
  at: number;
}

function replyOf(
  after: Conversation,
  { reply, understood }: Run,
  ended: EventOfType<'RunEnded'>,
): MessageBody {
  const confirmation = pendingConfirmation(after);
  const { inquiry } = after;
  return {
    role: 'assistant',
    content: reply.text,
    reasoning_content: reply.reasoning || undefined,
    reasoning_duration_seconds: reply.reasoning
      ? Math.max(1, Math.round(reply.reasoningMs / 1000))
      : undefined,
    answered_by: reply.model,
    outcome: ended.outcome,
    error: ended.error,
    receipt: ended.receipt,
    understood: ended.outcome === 'completed' ? understood : undefined,
    confirm: confirmation && {
      interaction_id: confirmation.interactionId,
      type: confirmation.type,
      title: confirmation.title,
      summary: confirmation.summary,
      pending: true,
    },
    question: inquiry && {
      interaction_id: inquiry.interactionId,
      options: inquiry.options,
      pending: true,
    },
  };
}

async function addMessage(
  manager: EntityManager,
  { key, userId, after }: ConversationCommit,
  { version, at }: Moment,
  body: MessageBody,
): Promise<void> {
  await manager.insert(messageRows, {
    conversationId: key,
    id: version,
    userId,
    runId: after.run?.id,
    createdAt: at,
    retryGroupId: after.run?.retryGroupId ?? null,
    body,
  });
  await manager.update(conversationRows, key, {
    messageCount: () => 'messageCount + 1',
    lastMessageAt: at,
    isRunning: body.role === 'user',
  });
}

/** The replies that drafted something learn what became of it. */
async function noteOutcome(
  manager: EntityManager,
  conversationId: string,
  draft_outcome: DraftOutcome,
): Promise<void> {
  const latest = await manager.find(messageRows, {
    where: { conversationId },
    order: { id: 'DESC' },
    take: MAX_REPLIES_PER_DRAFT,
  });
  for (const { id, body } of latest) {
    if (body.draft_outcome) return;
    if (!body.receipt || body.receipt.saved) continue;
    await manager.update(messageRows, { conversationId, id }, { body: { ...body, draft_outcome } });
  }
}

async function project(
  manager: EntityManager,
  commit: ConversationCommit,
  event: ConversationEvent,
  moment: Moment,
): Promise<unknown> {
  const { key, after } = commit;
  switch (event.type) {
    case 'ConversationStarted':
      return manager.insert(conversationRows, {
        conversationId: key,
        userId: event.userId,
        title: '',
        status: 'active',
        messageCount: 0,
        createdAt: moment.at,
        lastMessageAt: moment.at,
        isRunning: false,
      });
    case 'MessagePosted':
      if (event.retry) {
        const tried = { conversationId: key, id: In(event.retry.messageIds) };
        await manager.update(messageRows, tried, { retryGroupId: event.retry.groupId });
      }
      return addMessage(manager, commit, moment, { role: 'user', content: event.text });
    case 'RunEnded': {
      const reply = after.run && replyOf(after, after.run, event);
      const leftNothing = event.outcome === 'cancelled' && !reply?.content && !reply?.receipt;
      return !reply || leftNothing
        ? manager.update(conversationRows, key, { isRunning: false })
        : addMessage(manager, commit, moment, reply);
    }
    case 'DraftClosed':
      return noteOutcome(manager, key, event.outcome);
    case 'ConversationTitled':
      return manager.update(conversationRows, key, { title: event.title });
    case 'ConversationFiled':
      return manager.update(conversationRows, key, { status: event.status });
    default:
      return undefined;
  }
}

/** Keeps the list of conversations and their visible history: one reply for each message. */
export async function projectHistory(
  manager: EntityManager,
  commit: ConversationCommit,
): Promise<void> {
  const at = Date.parse(commit.envelopes[0]?.time ?? '');
  for (const [index, event] of commit.events.entries()) {
    await project(manager, commit, event, { version: commit.before.version + index + 1, at });
  }
}
