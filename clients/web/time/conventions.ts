// How times and weeks are shown. Stored and sent times are always on the 24-hour clock.
import { keptStore } from '../data/store';
import { language } from '../i18n/i18n';
import { addDays, WEEKDAYS, weekdayOf } from './dates';

export type HourCycle = 'usual' | 'h12' | 'h23';
export type FirstDay = 'usual' | 'monday' | 'sunday';

export const hourCycle = keptStore<HourCycle>(localStorage, 'hour-cycle', 'usual');
export const firstDay = keptStore<FirstDay>(localStorage, 'first-day', 'usual');

const SUNDAY = 7;

const region: Intl.Locale & { getWeekInfo?: () => { firstDay: number } } = new Intl.Locale(
  navigator.language,
);
const USUAL = {
  hasTwelveHours: new Intl.DateTimeFormat(region, { hour: 'numeric' }).resolvedOptions().hour12,
  startsOnSunday: region.getWeekInfo?.().firstDay === SUNDAY,
};

/** Chinese timetables count 24 hours and begin on Monday, whatever the browser's region. */
function holds(choice: string, wanted: string, isUsual = false): boolean {
  return choice === 'usual' ? isUsual && language.get() === 'en' : choice === wanted;
}

export const hasTwelveHours = (): boolean => holds(hourCycle.get(), 'h12', USUAL.hasTwelveHours);
const startsOnSunday = (): boolean => holds(firstDay.get(), 'sunday', USUAL.startsOnSunday);

/** In the order in which they are shown. */
export const shownWeekdays = (): number[] =>
  startsOnSunday() ? [SUNDAY, ...WEEKDAYS.slice(0, -1)] : WEEKDAYS;

/** The first day of the week that shows a date. A term's weeks are still counted from Mondays. */
export const firstDayOf = (date: string): string =>
  addDays(date, -shownWeekdays().indexOf(weekdayOf(date)));
