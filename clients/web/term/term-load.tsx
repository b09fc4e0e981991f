import type { ReactNode } from 'react';
import { groupBy } from '#collections';
import { minutesOf } from '#time/span';
import type { AgendaDay } from '../data/api';
import { t } from '../i18n/i18n';
import { spanOf } from '../time/dates';
import { dayName, duration, shortDate } from '../time/format';
import { useNow } from '../time/use-now';
import { cssVariables, hueOf } from '../ui/layout';

/** Bars are drawn against at least this, so that a light term does not look full. */
const FULL_DAY_MINUTES = 480;

function minutesIn(
  { date }: AgendaDay,
  blocks: { start_time: string; end_time: string }[],
): number {
  return blocks.reduce((sum, block) => sum + minutesOf(spanOf({ ...block, date })), 0);
}

const heldItems = ({ items }: AgendaDay): AgendaDay['items'] =>
  items.filter(({ progress }) => progress !== 'missed');

function DayBar({ day }: { day: AgendaDay }): ReactNode {
  const [lessons, study] = [minutesIn(day, day.lessons), minutesIn(day, heldItems(day))];
  const words =
    day.day_off && study === 0
      ? `${dayName(day.date)}: ${t('Day off')}`
      : t('{day}: {lessons} of lessons, {study} of study', {
          day: dayName(day.date),
          lessons: duration(lessons),
          study: duration(study),
        });
  return (
    <span className="day-bar" role="img" aria-label={words} title={words} data-off={day.day_off}>
      {lessons > 0 && <span style={cssVariables({ minutes: lessons })} />}
      {[...groupBy(heldItems(day), ({ task_class_id }) => task_class_id)].map(([goalId, items]) => (
        <span
          key={goalId}
          className="tinted"
          style={cssVariables({ minutes: minutesIn(day, items), hue: hueOf(goalId) })}
        />
      ))}
    </span>
  );
}

export function TermLoad({ days }: { days: AgendaDay[] }): ReactNode {
  const today = useNow().date;
  const fullest = Math.max(
    FULL_DAY_MINUTES,
    ...days.map((day) => minutesIn(day, [...day.lessons, ...heldItems(day)])),
  );
  return (
    <ol className="term-load" style={cssVariables({ fullest })}>
      {[...groupBy(days, ({ week }) => week)].map(([week, own]) => {
        const date = own[0]?.date ?? today;
        const study = own.reduce((sum, day) => sum + minutesIn(day, heldItems(day)), 0);
        return (
          <li key={date}>
            <a
              href={`#/week/${date}`}
              aria-current={own.some((day) => day.date === today) && 'date'}
            >
              <span className="row">
                <span className="entry-title grow">{t('Week {week}', { week: week ?? '' })}</span>
                <small>{shortDate(date)}</small>
              </span>
              <span className="day-bars">
                {own.map((day) => (
                  <DayBar key={day.date} day={day} />
                ))}
              </span>
              <small>{study > 0 ? duration(study) : '–'}</small>
            </a>
          </li>
        );
      })}
    </ol>
  );
}
