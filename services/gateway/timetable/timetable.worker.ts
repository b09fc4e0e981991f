import { readHolidays } from '#formats/holidays/read-holidays';
import { readTimetable } from '#formats/timetables/read-timetable';
import { serveTasks } from '#platform/workers/serve-tasks';

const tasks = { readTimetable, readHolidays };
export type TimetableTasks = typeof tasks;

export default serveTasks(tasks);
