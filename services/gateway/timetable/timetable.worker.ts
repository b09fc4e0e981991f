import { readHolidays } from '#formats/holidays/read-holidays';
import { readTimetable } from '#formats/timetables/read-timetable';
import { serveTasks } from '#platform/workers/worker-pool';

const tasks = { readTimetable, readHolidays };
export type TimetableTasks = typeof tasks;

serveTasks(tasks);
