import type { DataOf } from '#client/routes';
import { api, type Draft, type StudyItem } from '../data/api';
import { useGet } from '../data/queries';
import { offerUndo } from '../history/undo';
import { t } from '../i18n/i18n';
import { dayName } from '../time/format';

export type Place = DataOf<'get', '/planning/places'>['places'][number];
export type Position = Pick<Place, 'date' | 'start_section'>;

/** Where an item may go in a week. `undefined` until the server has said. */
export function usePlaces(
  item: StudyItem | undefined,
  week: number,
  draft?: Draft,
): Place[] | undefined {
  const query = {
    task_item_id: item?.task_item_id ?? 0,
    week,
    conversation_id: draft?.conversation_id,
  };
  return useGet('/planning/places', query, { enabled: Boolean(item), gcTime: 0 }).data?.places;
}

/** While a draft is shown, a move changes the draft. Otherwise it is saved at once. */
export async function moveItem(
  { task_item_id, name }: StudyItem,
  to: Position | null,
  draft?: Draft,
): Promise<void> {
  if (draft) {
    await api.post('/agent/move', { conversation_id: draft.conversation_id, task_item_id, to });
  } else if (to) {
    await api.put('/task-class/move-item', to, { task_item_id });
    await offerUndo(t('Moved “{name}” to {day}.', { name, day: dayName(to.date) }));
  } else {
    await api.delete('/task-class/unplace-item', { task_item_id });
    await offerUndo(t('Took “{name}” off the plan.', { name }));
  }
}
