import type { AgendaDay, AgendaEvent, Lesson, PlacedItem, StudyItem } from '../data/api';

type Subject = { lesson: Lesson } | { item: StudyItem } | { event: AgendaEvent };

/** One line of a day's list. */
export type DayEntry = Subject & {
  key: string;
  date: string;
  start: string;
  end: string;
  name: string;
  detail: string;
};

export const isAllDay = (entry: DayEntry): boolean => 'event' in entry && entry.event.all_day;

/** In the order of their starts. */
export function entriesOn({ date, lessons, items, events, continuing }: AgendaDay): DayEntry[] {
  const timed = (block: Lesson | PlacedItem | AgendaEvent): Omit<DayEntry, 'detail'> => ({
    key: `${date} ${block.event_id}`,
    date,
    start: block.start_time,
    end: block.end_time,
    name: block.name,
  });
  return [
    ...lessons.map((lesson) => ({ ...timed(lesson), detail: lesson.location, lesson })),
    ...items.map((item) => ({ ...timed(item), detail: item.class_name, item })),
    ...[...continuing, ...events].map((event) => ({
      ...timed(event),
      detail: event.location,
      event,
    })),
  ].sort((a, b) => a.start.localeCompare(b.start));
}
