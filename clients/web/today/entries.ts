import type { AgendaDay, Lesson, Occurrence, StudyItem } from '../data/api';
import { spanOn } from '../time/dates';

type Subject = { lesson: Lesson } | { item: StudyItem } | { occurrence: Occurrence };

/** One line of a day's list. */
export type DayEntry = Subject & {
  key: string;
  date: string;
  start: string;
  end: string;
  name: string;
  detail: string;
};

export const isAllDay = (entry: DayEntry): boolean =>
  'occurrence' in entry && entry.occurrence.all_day;

/** In the order of their starts. */
export function entriesOn(
  { date, lessons, items }: AgendaDay,
  occurrences: Occurrence[],
  timeZone: string,
): DayEntry[] {
  const timed = (block: Lesson | AgendaDay['items'][number]): Omit<DayEntry, 'detail'> => ({
    key: `${date} ${block.event_id}`,
    date,
    start: block.start_time,
    end: block.end_time,
    name: block.name,
  });
  const events = occurrences.flatMap((occurrence) => {
    const span = spanOn(date, occurrence, timeZone);
    const key = `${date} ${occurrence.event_id} ${occurrence.start}`;
    return span
      ? { key, date, ...span, name: occurrence.summary, detail: occurrence.location, occurrence }
      : [];
  });
  return [
    ...lessons.map((lesson) => ({ ...timed(lesson), detail: lesson.location, lesson })),
    ...items.map((item) => ({ ...timed(item), detail: item.class_name, item })),
    ...events,
  ].sort((a, b) => a.start.localeCompare(b.start));
}
