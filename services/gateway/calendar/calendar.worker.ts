import { readCalendar } from '#formats/icalendar/read-calendar';
import { writeCalendar } from '#formats/icalendar/write-calendar';
import { serveTasks } from '#platform/workers/serve-tasks';

const tasks = { readCalendar, writeCalendar };
export type CalendarTasks = typeof tasks;

export default serveTasks(tasks);
