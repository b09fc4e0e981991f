import { hasCode } from '#client/api-error';
import { api } from '../data/api';
import { queryClient, refresh } from '../data/queries';
import { conversationOf } from '../data/conversation-requests';
import { randomId } from '../data/submission';
import { t } from '../i18n/i18n';
import { showError, showToast } from '../ui/toasts';
import { chatState, lastConversation, updateChat } from './chat-state';

let visit = new AbortController();
/** The same for each try, so that a repeat starts no second conversation. */
let unusedId = randomId();

/** Aborts when the student leaves the open conversation. Whatever arrives after that is dropped. */
export const visitSignal = (): AbortSignal => visit.signal;

export function startNewConversation(): void {
  visit.abort();
  visit = new AbortController();
  unusedId = randomId();
  lastConversation.set('');
  chatState.set({});
}

export function enterConversation(conversationId: string): void {
  lastConversation.set(conversationId);
  updateChat({ conversationId });
}

/** Goes to a new conversation and never to the next in the list, which may be gone as well. */
function forget(conversationId: string): void {
  if (lastConversation.get() === conversationId) startNewConversation();
  queryClient.removeQueries({
    predicate: ({ queryKey }) => conversationOf(queryKey[1]) === conversationId,
  });
}

export function dropLostConversation(conversationId: string): void {
  if (lastConversation.get() !== conversationId) return;
  forget(conversationId);
  showToast(t('That conversation no longer exists.'));
  void refresh('/agent/conversation-list');
}

export async function openConversation(conversationId: string): Promise<void> {
  startNewConversation();
  lastConversation.set(conversationId);
  const signal = visitSignal();
  const query = { conversation_id: conversationId };
  try {
    const meta = await api.get('/agent/conversation-meta', query);
    if (signal.aborted) return;
    queryClient.setQueryData(['/agent/conversation-meta', query], meta);
    enterConversation(conversationId);
  } catch (error) {
    if (hasCode(error, 'conversation-not-found')) dropLostConversation(conversationId);
    else if (hasCode(error, 'unreachable')) openWhenOnline(conversationId, signal);
    else showError(error);
  }
}

function openWhenOnline(conversationId: string, signal: AbortSignal): void {
  const open = (): void => {
    if (lastConversation.get() === conversationId) void openConversation(conversationId);
  };
  addEventListener('online', open, { signal });
}

export async function deleteConversation(conversationId: string): Promise<void> {
  // Left first, so that nothing more of a run under way is shown.
  const wasOpen = lastConversation.get() === conversationId;
  forget(conversationId);
  try {
    await api.delete('/agent/conversation', { conversation_id: conversationId });
  } catch (error) {
    if (hasCode(error, 'conversation-not-found')) return;
    if (wasOpen) void openConversation(conversationId);
    throw error;
  }
}

/** For a change to the draft, which starts a conversation under a new id if none is open. */
export async function inConversation<Result>(
  work: (conversationId: string) => Promise<Result>,
): Promise<Result> {
  const signal = visitSignal();
  const conversationId = chatState.get().conversationId ?? unusedId;
  const result = await work(conversationId);
  if (!signal.aborted) enterConversation(conversationId);
  return result;
}

queryClient.getQueryCache().config.onError = (error, { queryKey }) => {
  const conversationId = conversationOf(queryKey[1]);
  if (conversationId && hasCode(error, 'conversation-not-found'))
    dropLostConversation(conversationId);
};
