import { readCalendar } from '#formats/icalendar/read-calendar';
import { writeCalendar } from '#formats/icalendar/write-calendar';
import { serveTasks } from '#platform/workers/worker-pool';

const tasks = { readCalendar, writeCalendar };
export type CalendarTasks = typeof tasks;

serveTasks(tasks);
