import type { ReactNode } from 'react';
import { type ClockTimes, minuteOfDay } from '#time/span';
import type { AgendaDay } from '../data/api';
import { t } from '../i18n/i18n';
import { hourName, timeRange } from '../time/clock';
import { weekdayOf } from '../time/dates';
import { weekdayName } from '../time/format';
import { cssVariables } from '../ui/layout';

export function DayHead({ date, day }: { date: string; day?: AgendaDay }): ReactNode {
  return (
    <>
      <span className="day-date">
        {weekdayName(weekdayOf(date))}
        <strong>{Number(date.slice(8))}</strong>
      </span>
      {day?.day_off && <span className="day-note">{t('Day off')}</span>}
      {day?.follows && (
        <span className="day-note">
          {t('As {weekday}', { weekday: weekdayName(day.follows.day_of_week) })}
        </span>
      )}
    </>
  );
}

/** An hour of the ruler, with the sections that begin in it. */
export function HourLabel({ time, sections }: { time: string; sections: ClockTimes[] }): ReactNode {
  return (
    <>
      {hourName(time)}
      {sections.map(({ start, end }, index) => {
        const [offset, minutes] = [
          minuteOfDay(start) - minuteOfDay(time),
          minuteOfDay(end) - minuteOfDay(start),
        ];
        return (
          start.slice(0, 2) === time.slice(0, 2) && (
            <span
              key={start}
              className="section-label"
              title={timeRange(start, end)}
              style={cssVariables({ offset, minutes })}
            >
              {index + 1}
            </span>
          )
        );
      })}
    </>
  );
}
