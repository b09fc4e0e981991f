import type { CountriesRequest, HolidayRequest } from '#formats/holidays/public-holidays';
import { readHolidays } from '#formats/holidays/read-holidays';
import { readTimetable } from '#formats/timetables/read-timetable';
import { serveTasks } from '#platform/workers/serve-tasks';

// The holidays of every country are megabytes, which reading a timetable should not wait for.
const tasks = {
  readTimetable,
  readHolidays,
  publicHolidays: async (request: HolidayRequest) =>
    (await import('#formats/holidays/public-holidays')).publicHolidays(request),
  holidayCountries: async (request: CountriesRequest) =>
    (await import('#formats/holidays/public-holidays')).listHolidayCountries(request),
};
export type TimetableTasks = typeof tasks;

export default serveTasks(tasks);
