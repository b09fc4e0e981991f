import type { Span } from '#time/span';
import type { AgendaDay, AgendaEvent, Lesson, PlacedItem, StudyItem } from '../data/api';
import { openEvent } from '../reminders/event-form';
import { goalNameOf } from '../term/goal';
import { spanOf, spanOfEvent } from '../time/dates';
import { openItem } from '../week/item-dialog';
import { openLesson } from '../week/lesson-dialog';

type Subject = { lesson: Lesson } | { item: StudyItem } | { event: AgendaEvent };

const END_OF_DAY = '24:00';

/** One line of a day's list. */
export type DayEntry = Subject & {
  key: string;
  date: string;
  start_time: string;
  end_time: string;
  span: Span;
  name: string;
  detail: string;
};

export const isAllDay = (entry: DayEntry): boolean =>
  ('event' in entry && entry.event.all_day) ||
  (entry.start_time === '00:00' && entry.end_time === END_OF_DAY);

/** In the order of their starts. */
export function entriesOn({ date, lessons, items, events, continuing }: AgendaDay): DayEntry[] {
  const timed = ({
    event_id,
    start_time,
    end_time,
    name,
  }: Lesson | PlacedItem | AgendaEvent): Omit<DayEntry, 'detail'> => ({
    key: `${date} ${event_id} ${start_time}`,
    date,
    start_time,
    end_time,
    span: spanOf({ date, start_time, end_time }),
    name,
  });
  return [
    ...lessons.map((lesson) => ({ ...timed(lesson), detail: lesson.location, lesson })),
    ...items.map((item) => ({ ...timed(item), detail: goalNameOf(item), item })),
    ...[...continuing, ...events].map((event) => ({
      ...timed(event),
      span: spanOfEvent(event),
      // Each day of a longer event shows its own part.
      ...(event.date < date && { start_time: '00:00' }),
      ...(event.end_date > date && { end_time: END_OF_DAY }),
      detail: event.location,
      event,
    })),
  ].sort((a, b) => a.span.start - b.span.start);
}

export function openEntry(entry: DayEntry): void {
  if ('item' in entry) openItem(entry.item, entry.date);
  else if ('lesson' in entry) openLesson(entry.lesson, entry.date);
  else openEvent(entry.event);
}
