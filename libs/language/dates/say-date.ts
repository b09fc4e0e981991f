import { DateTime } from 'luxon';
import type { Language } from '#contracts/language';
import type { LocalDateTime } from '#contracts/schedule/calendar-event';
import { parseRrule } from '#domain/recurrence/recurrence-rule';
import { counted } from '#rules/words/english';

const DAY_FORMATS = { zh: 'yyyy年M月d日（ccc）', en: 'cccc d LLLL yyyy' };

/** The date, the weekday and, if there is one, the time. A range is `start/end`. */
export function sayDate(value: LocalDateTime, language: Language): string {
  const [start = '', end] = value.split('/');
  const day = DateTime.fromISO(start.slice(0, 10), { zone: 'utc', locale: language });
  const time = start.slice(11, 16);
  const said = [day.toFormat(DAY_FORMATS[language]), time]
    .join(language === 'zh' ? '' : ' ')
    .trim();
  if (end === undefined || end === start) return said;
  return `${said}–${end.startsWith(start.slice(0, 10)) ? end.slice(11, 16) : sayDate(end, language)}`;
}

const LEAD_UNITS = [
  { minutes: 1440, zh: '天', en: 'day' },
  { minutes: 60, zh: '小时', en: 'hour' },
];

/** How long before its time a reminder comes. */
export function sayLead(minutes: number, language: Language): string {
  if (minutes === 0) return language === 'zh' ? '准时' : 'at that time';
  const whole = LEAD_UNITS.find((unit) => minutes % unit.minutes === 0);
  const unit = whole ?? { minutes: 1, zh: '分钟', en: 'minute' };
  const count = minutes / unit.minutes;
  return language === 'zh' ? `提前${count}${unit.zh}` : `${counted(count, unit.en)} before`;
}

const PERIODS = {
  HOURLY: { zh: '小时', en: 'hour' },
  DAILY: { zh: '天', en: 'day' },
  WEEKLY: { zh: '周', en: 'week' },
  MONTHLY: { zh: '月', en: 'month' },
  YEARLY: { zh: '年', en: 'year' },
};

/** How often a series comes round. The day is named only where its first date does not tell. */
export function sayRepetition(rrule: string, language: Language): string {
  const { FREQ, INTERVAL, BYDAY = [] } = parseRrule(rrule);
  const period = PERIODS[FREQ][language];
  const days = BYDAY.map(({ dayOfWeek }) =>
    DateTime.utc(2024, 1, dayOfWeek, { locale: language }).toFormat('ccc'),
  );
  const on = days.length > 1 ? ` (${days.join(', ')})` : '';
  const [, last] = /UNTIL=(\d{8})(?!T)/.exec(rrule) ?? [];
  const until =
    last &&
    DateTime.fromISO(last, { locale: language }).toFormat(language === 'zh' ? 'M月d日' : 'd MMMM');
  if (language === 'zh')
    return `每${INTERVAL > 1 ? INTERVAL : ''}${period}${on}${until ? `，到${until}` : ''}`;
  return `every ${INTERVAL > 1 ? counted(INTERVAL, period) : period}${on}${until ? ` until ${until}` : ''}`;
}
