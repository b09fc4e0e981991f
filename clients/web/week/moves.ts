import type { DataOf } from '#client/routes';
import { chatState, updateChat, useConversationId } from '../chat/chat-state';
import { api, type Draft, type StudyItem } from '../data/api';
import { markItems } from '../data/marks';
import { type Reading, useGet } from '../data/queries';
import { offerUndo } from '../history/undo';
import { language, t } from '../i18n/i18n';
import { dayName } from '../time/format';

export type Place = DataOf<'get', '/planning/places'>['places'][number];
export type Position = Pick<Place, 'date' | 'start_section'>;

/** Where an item may go in a week. `undefined` until the server has said. */
export function usePlaces(item: StudyItem | undefined, week: number): Place[] | undefined {
  const query = {
    task_item_id: item?.task_item_id ?? 0,
    week,
    conversation_id: useConversationId(),
  };
  return useGet('/planning/places', query, { enabled: Boolean(item), gcTime: 0 }).data?.places;
}

/** "Why here?", or with a position, "why not there?". */
export function useExplanation(
  { task_item_id }: StudyItem,
  position?: Position,
): Reading<'/planning/explain'> {
  return useGet('/planning/explain', {
    task_item_id,
    ...position,
    language: language.get(),
    conversation_id: useConversationId(),
  });
}

/** The calendar refuses a move only for a clash, but every rule on screen should bind it. */
async function checkRules({ task_item_id }: StudyItem, to: Position): Promise<void> {
  const conversation_id = chatState.get().conversationId;
  const explanation = await api.get('/planning/explain', {
    task_item_id,
    ...to,
    language: language.get(),
    conversation_id,
  });
  if (!explanation.allowed) throw new Error(explanation.reasons[0]);
}

/** While a draft is shown, a move changes the draft. Otherwise it is saved at once. */
export async function moveItem(item: StudyItem, to: Position | null, draft?: Draft): Promise<void> {
  const { task_item_id, name } = item;
  if (to) await checkRules(item, to);
  if (draft) {
    await api.post('/agent/move', { conversation_id: draft.conversation_id, task_item_id, to });
    updateChat({ isAdjusted: true });
  } else if (to) {
    await api.put('/task-class/move-item', to, { task_item_id });
    await offerUndo(t('Moved “{name}” to {day}.', { name, day: dayName(to.date) }));
  } else {
    await api.delete('/task-class/unplace-item', { task_item_id });
    await offerUndo(t('Took “{name}” off the plan.', { name }));
  }
}

/** Marks the item, or takes the mark off if it has it. */
export function toggleProgress(item: StudyItem, mark: 'done' | 'missed'): Promise<unknown> {
  const progress = item.progress === mark ? 'open' : mark;
  return markItems({ task_item_ids: [item.task_item_id], progress });
}
