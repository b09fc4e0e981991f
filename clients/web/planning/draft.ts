import type { BodyOf } from '#client/routes';
import { goTo, route } from '../app/route';
import { chatSheetOpen, chatState, updateChat, useConversationId } from '../chat/chat-state';
import { inConversation, openConversation } from '../chat/conversation';
import { api, type Draft, type Receipt } from '../data/api';
import { useGet } from '../data/queries';
import { Store, useStore } from '../data/store';
import { withUndo } from '../history/undo';
import { language, t } from '../i18n/i18n';
import { onOwnClock } from '../time/clock';
import { showToast } from '../ui/toasts';
import { useOutlook } from './outlook';

export type PlanRequest = Omit<BodyOf<'post', '/agent/plan'>, 'conversation_id'>;

export const countOf = ({ changes, edits = [] }: Pick<Receipt, 'changes' | 'edits'>): number =>
  changes.length + edits.length;

/** Whether the week draws the proposal, while the open conversation has no draft to draw. */
const isReviewing = new Store(false);

function usePreview(conversation_id = '', enabled = true): Draft | undefined {
  const query = { conversation_id, language: language.get() };
  const isWanted = enabled && Boolean(conversation_id);
  const { data } = useGet('/agent/schedule-preview', query, { enabled: isWanted });
  return (isWanted && data) || undefined;
}

/** The open conversation's draft, even if it changes nothing. */
export function useOwnDraft(): Draft | undefined {
  const id = useConversationId();
  const meta = useGet(
    '/agent/conversation-meta',
    { conversation_id: id ?? '' },
    { enabled: Boolean(id) },
  );
  return usePreview(id, Boolean(meta.data?.has_draft));
}

/** What is drawn over the calendar: the open conversation's draft, or the proposal under review. */
export function useDraft(): Draft | undefined {
  const own = useOwnDraft();
  const proposed = usePreview(useOutlook()?.proposal?.conversation_id, useStore(isReviewing));
  return [own, proposed].find((draft) => draft && countOf(draft) > 0);
}

export function reviewProposal(): void {
  isReviewing.set(true);
  goTo('week');
}

/** After a change by hand. A proposal that is changed becomes the student's own draft. */
export async function noteAdjusted({ conversation_id }: Draft): Promise<void> {
  if (conversation_id !== chatState.get().conversationId) await openConversation(conversation_id);
  isReviewing.set(false);
  updateChat({ isAdjusted: true });
}

/** Plans without a model, and shows the draft over the week. */
export async function replan(request: PlanRequest = {}): Promise<void> {
  const reply = await inConversation((conversation_id) =>
    api.post('/agent/plan', { ...request, conversation_id, language: language.get() }),
  );
  updateChat({ isAdjusted: true });
  chatSheetOpen.set(Boolean(reply.shortfall));
  if (reply.changes.length > 0 && route.get()[0] !== 'week') goTo('week');
  if (reply.shortfall) return;
  const note = reply.notes.join(' ') || (countOf(reply) === 0 && t('Nothing had to move.'));
  if (note) showToast(onOwnClock(note));
}

type Drafted = Pick<Draft, 'conversation_id'> & { revision?: number };

export async function saveDraft({ conversation_id, revision }: Drafted): Promise<void> {
  await withUndo(
    () => api.post('/agent/apply', { conversation_id, revision }),
    (receipt) => t('Saved {count|change|changes}.', { count: countOf(receipt) }),
  );
  isReviewing.set(false);
}

export async function discardDraft({ conversation_id }: Drafted): Promise<void> {
  await api.delete('/agent/draft', { conversation_id });
  isReviewing.set(false);
}
