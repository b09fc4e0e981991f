import { useEffect } from 'react';
import type { Message } from '../data/api';
import { refresh, useGet } from '../data/queries';
import { useStore } from '../data/store';
import { chatState, lastConversation, useConversationId } from './chat-state';
import { openConversation } from './conversation';
import { resume } from './runs';

/** The live feed does not cover conversations, so the open one is asked about this often. */
const WATCH_MS = 5000;

export function useMessages(): Message[] {
  const id = useConversationId();
  return (
    useGet('/agent/conversation-history', { conversation_id: id ?? '' }, { enabled: Boolean(id) })
      .data ?? []
  );
}

/** The confirmation that the latest reply waits for. A change by hand outdates a request to save. */
export function usePendingConfirm(): Message['confirm'] {
  const { isAdjusted } = useStore(chatState);
  const confirm = useMessages().at(-1)?.confirm;
  return confirm?.pending && !(confirm.type === 'save' && isAdjusted) ? confirm : undefined;
}

/** Keeps the open conversation current, across reloads and other clients, and gives its title. */
export function useWatchedConversation(): string | undefined {
  const id = useConversationId();
  const { data: meta, dataUpdatedAt } = useGet(
    '/agent/conversation-meta',
    { conversation_id: id ?? '' },
    { enabled: Boolean(id), refetchInterval: WATCH_MS },
  );

  useEffect(() => {
    if (lastConversation.get() && !chatState.get().conversationId)
      void openConversation(lastConversation.get());
  }, []);

  useEffect(() => {
    if (meta?.is_running) void resume(meta.conversation_id);
  }, [meta, dataUpdatedAt]);

  const lastMessageAt = meta?.last_message_at;
  const messageCount = meta?.message_count;
  useEffect(() => {
    if (!lastMessageAt || chatState.get().live) return;
    void refresh('/agent/conversation-history');
    void refresh('/agent/schedule-preview');
    void refresh('/rules');
  }, [lastMessageAt, messageCount]);

  return meta?.title;
}
