import type { DataOf } from '#client/routes';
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
