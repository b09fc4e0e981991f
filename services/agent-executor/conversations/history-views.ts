import type { ConversationMeta, HistoryMessage } from '#contracts/conversation/conversations';
import { groupBy } from '#collections';
import { timestamp } from '#time/dates';
import type { ConversationRow, MessageRow } from './conversation-tables';

export function metaOf(row: ConversationRow, timeZone: string): ConversationMeta {
  return {
    conversation_id: row.conversationId,
    title: row.title,
    has_title: row.title !== '',
    message_count: row.messageCount,
    last_message_at:
      row.messageCount > 0 ? timestamp(new Date(row.lastMessageAt), timeZone) : undefined,
    created_at: timestamp(new Date(row.createdAt), timeZone),
    status: row.status,
    is_running: row.isRunning,
  };
}

export function messagesOf(
  rows: MessageRow[],
  pendingId: string | undefined,
  timeZone: string,
): HistoryMessage[] {
  const groups = groupBy(rows, ({ retryGroupId }) => retryGroupId);
  const asOfNow = <Asked extends { interaction_id: string }>(asked: Asked): Asked => ({
    ...asked,
    pending: asked.interaction_id === pendingId,
  });

  return rows.map(({ id, runId, createdAt, retryGroupId, body }) => {
    const group = retryGroupId === null ? undefined : groups.get(retryGroupId);
    const tries = group && [...new Set(group.map((row) => row.runId))];
    return {
      id,
      ...body,
      confirm: body.confirm && asOfNow(body.confirm),
      question: body.question && asOfNow(body.question),
      created_at: timestamp(new Date(createdAt), timeZone),
      retry_group_id: retryGroupId,
      retry_index: tries ? tries.indexOf(runId) + 1 : null,
      retry_total: tries?.length ?? null,
    };
  });
}
