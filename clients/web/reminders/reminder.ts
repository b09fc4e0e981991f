import type { DataOf } from '#client/routes';
import { groupBy } from '#collections';
import { api } from '../data/api';
import { type Phrase, t } from '../i18n/i18n';
import { dayName, localMoment } from '../time/format';

export type Reminder = DataOf<'get', '/reminders/inbox'>['reminders'][number];
type Subject = Pick<Reminder, 'kind' | 'start' | 'all_day' | 'location'>;

const WHEN: Record<Reminder['kind'], Phrase> = {
  event: '{when}',
  lesson: 'Lesson, {when}',
  item: 'Study, {when}',
  todo: 'Due {when}',
  deadline: 'Due {when}',
};

/** When and where, such as `Due Mon 9 Mar 10:00`. */
export function detailsOf({ kind, start, all_day, location }: Subject): string {
  const when = all_day ? dayName(start.slice(0, 10)) : localMoment(start);
  return [t(WHEN[kind], { when }), location].filter(Boolean).join(' · ');
}

/** The latest reminder of each thing, with the ids of its earlier ones, which would look the same. */
export function latestOfEach(reminders: Reminder[]): (Reminder & { earlierIds: number[] })[] {
  const subjectOf = (one: Reminder): string =>
    [one.kind, one.event_id, one.task_class_id, one.task_id, one.task_item_id, one.start].join();
  return [...groupBy(reminders, subjectOf).values()].flatMap(([latest, ...earlier]) =>
    latest ? { ...latest, earlierIds: earlier.map(({ id }) => id) } : [],
  );
}

export async function dismiss(ids: number[]): Promise<void> {
  for (const id of ids) await api.post('/reminders/dismiss', { id });
}
