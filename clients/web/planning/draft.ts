import type { BodyOf } from '#client/routes';
import { goTo, route } from '../app/route';
import { chatSheetOpen, updateChat, useConversationId } from '../chat/chat-state';
import { inConversation } from '../chat/conversation';
import { api, type Draft } from '../data/api';
import { useGet } from '../data/queries';
import { offerUndo } from '../history/undo';
import { t } from '../i18n/i18n';
import { showToast } from '../ui/toasts';

export type PlanRequest = Omit<BodyOf<'post', '/agent/plan'>, 'conversation_id'>;

/** The open conversation's draft, while it differs from the calendar. */
export function useDraft(): Draft | undefined {
  const id = useConversationId();
  const { data } = useGet(
    '/agent/schedule-preview',
    { conversation_id: id ?? '' },
    { enabled: Boolean(id) },
  );
  return data?.changes.length ? data : undefined;
}

/** Plans without a model, and shows the draft over the week. */
export async function replan(request: PlanRequest = {}): Promise<void> {
  const { changes, unfit } = await inConversation((conversation_id) =>
    api.post('/agent/plan', { ...request, conversation_id }),
  );
  updateChat({ unfit, isAdjusted: true });
  chatSheetOpen.set(unfit.length > 0);
  if (changes.length > 0 && route.get()[0] !== 'week') goTo('week');
  if (changes.length + unfit.length === 0) showToast(t('Nothing had to move.'));
}

export async function saveDraft({ conversation_id, revision, changes }: Draft): Promise<void> {
  await api.post('/agent/apply', { conversation_id, revision });
  await offerUndo(t('Saved {count|change|changes}.', { count: changes.length }));
}

export async function discardDraft({ conversation_id }: Draft): Promise<void> {
  await api.delete('/agent/draft', { conversation_id });
  updateChat({ unfit: [] });
}
