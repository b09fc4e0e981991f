import type { Holiday } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { range } from '#collections';
import { addDays } from '#time/dates';

interface Festival {
  name: string;
  firstDay: LocalDate;
  days: number;
  workdays: LocalDate[];
}

/** The State Council's dates for 2026, as NateScarlet/holiday-cn (MIT) lists them. */
const FESTIVALS: Festival[] = [
  { name: '元旦', firstDay: '2026-01-01', days: 3, workdays: ['2026-01-04'] },
  { name: '春节', firstDay: '2026-02-15', days: 9, workdays: ['2026-02-14', '2026-02-28'] },
  { name: '清明节', firstDay: '2026-04-04', days: 3, workdays: [] },
  { name: '劳动节', firstDay: '2026-05-01', days: 5, workdays: ['2026-05-09'] },
  { name: '端午节', firstDay: '2026-06-19', days: 3, workdays: [] },
  { name: '中秋节', firstDay: '2026-09-25', days: 3, workdays: [] },
  { name: '国庆节', firstDay: '2026-10-01', days: 7, workdays: ['2026-09-20', '2026-10-10'] },
];

export const CHINA_HOLIDAYS: Holiday[] = FESTIVALS.flatMap(({ name, firstDay, days, workdays }) => [
  ...range(0, days - 1).map((offset) => ({ name, date: addDays(firstDay, offset), is_off: true })),
  ...workdays.map((date) => ({ name, date, is_off: false })),
]);
