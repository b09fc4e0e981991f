import { hasCode } from '#client/api-error';
import { type ChatBody, followRun, sendMessage } from '#client/chat';
import type { ChatEvent } from '#client/chat-events';
import type { StreamOptions } from '#client/resumable-stream';
import { api, type Message } from '../data/api';
import { announceChange, queryClient, refresh } from '../data/queries';
import { Submission, withKey } from '../data/submission';
import { t } from '../i18n/i18n';
import { showError } from '../ui/toasts';
import { type ChatState, chatState, typed, updateChat } from './chat-state';
import { dropLostConversation, enterConversation, visitSignal } from './conversation';
import { isFinishedStep, withEvent } from './live-run';

function updateLive(changes: Partial<NonNullable<ChatState['live']>>): void {
  const { live } = chatState.get();
  if (live) updateChat({ live: { ...live, ...changes } });
}

/** Shows a run as it happens, and hands over to the stored history when it ends. */
async function show(
  start: (options: StreamOptions) => Promise<AsyncIterable<ChatEvent> | []>,
): Promise<void> {
  if (chatState.get().live) return;
  const signal = visitSignal();
  updateChat({
    live: { parts: [], isConnected: true },
    steps: undefined,
    isAdjusted: false,
  });
  let hasEnded = false;
  try {
    const events = await start({
      signal,
      onConnection: (isConnected) => updateLive({ isConnected }),
    });
    for await (const event of events) {
      updateLive({ parts: withEvent(chatState.get().live?.parts ?? [], event) });
      if (event.kind !== 'tool' || !event.receipt) continue;
      void refresh('/agent/conversation-meta');
      void refresh('/agent/schedule-preview');
    }
    await announceChange();
    hasEnded = true;
  } catch (error) {
    if (signal.aborted) return;
    if (hasCode(error, 'conversation-not-found'))
      dropLostConversation(chatState.get().conversationId ?? '');
    else showError(error);
    if (chatState.get().live?.parts.length) await refresh('/agent/conversation-history');
  }
  if (signal.aborted) return;
  // The history has no reply yet to a run that broke off, so all that was shown stays.
  const steps = chatState.get().live?.parts.filter((part) => !hasEnded || isFinishedStep(part));
  updateChat({ live: undefined, sent: undefined, steps });
}

/** A message that is sent again after a lost reply joins the run that it has begun. */
const messages = new Submission('action');

export function send(message: string, extra?: ChatBody['extra']): Promise<void> {
  return show(async (options) => {
    const query = { conversation_id: chatState.get().conversationId ?? '' };
    const stored = queryClient.getQueryData<Message[]>(['/agent/conversation-history', query]);
    updateChat({ sent: message, storedBefore: stored?.length });
    const request = { message, extra: { ...extra, shows_receipts: true }, ...query };
    const { conversationId, events } = await messages.attempt(() =>
      withKey({ method: 'post', path: '/agent/chat', body: request }, (headers) =>
        sendMessage(api, request, { ...options, headers }),
      ),
    );
    if (typed.get().trim() === message) typed.set('');
    if (options.signal?.aborted) return [];
    enterConversation(conversationId);
    return events;
  });
}

/** Joins a run that began before this page was loaded, or elsewhere. */
export function resume(conversationId: string): Promise<void> {
  return show(async (options) => {
    await refresh('/agent/conversation-history');
    return followRun(api, conversationId, options);
  });
}

export function answer(
  interactionId: string,
  action: 'approve' | 'reject',
  words = action === 'approve' ? t('Accept') : t('Reject'),
): Promise<void> {
  return send(words, { resume: { interaction_id: interactionId, action } });
}

export function retry(question: Message, reply: Message): Promise<void> {
  return send(question.content, {
    request_mode: 'retry',
    retry_from_user_message_id: question.id,
    retry_from_assistant_message_id: reply.id,
    retry_group_id: reply.retry_group_id,
  });
}
