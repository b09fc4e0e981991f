import type { CalendarContent, ExportedCalendar } from '#contracts/schedule/calendar-exchange';
import { type CalendarReading, readCalendar } from '#formats/icalendar/read-calendar';
import { writeCalendar } from '#formats/icalendar/write-calendar';
import { serveTasks } from '#platform/workers/serve-tasks';

/** The content is only passed on, so it crosses as JSON. */
export type ReadCalendar = Omit<CalendarReading, keyof CalendarContent> & { content: string };

const tasks = {
  readCalendar(file: Parameters<typeof readCalendar>[0]): ReadCalendar {
    const { name, skipped, notes, ...content } = readCalendar(file);
    return { name, skipped, notes, content: JSON.stringify(content) };
  },
  writeCalendar: (json: string): string => writeCalendar(JSON.parse(json) as ExportedCalendar),
};
export type CalendarTasks = typeof tasks;

export default serveTasks(tasks);
