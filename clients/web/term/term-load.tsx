import type { ReactNode } from 'react';
import type { AgendaDay } from '../data/api';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { dayName, shortDate } from '../time/format';
import { useNow } from '../time/use-now';
import { cssVariables, hueOf } from '../ui/layout';

function sectionsOf(blocks: { start_section: number; end_section: number }[]): number {
  return blocks.reduce((sum, block) => sum + block.end_section - block.start_section + 1, 0);
}

function DayBar({ day }: { day: AgendaDay }): ReactNode {
  const lessons = sectionsOf(day.lessons);
  const study = sectionsOf(day.items);
  const words =
    day.day_off && study === 0
      ? `${dayName(day.date)}: ${t('Day off')}`
      : t('{day}: {lessons} sections of lessons, {study} of study', {
          day: dayName(day.date),
          lessons,
          study,
        });
  return (
    <span className="day-bar" role="img" aria-label={words} title={words} data-off={day.day_off}>
      {lessons > 0 && <span style={cssVariables({ rows: lessons })} />}
      {day.items.map((item) => (
        <span
          key={item.task_item_id}
          className="tinted"
          style={cssVariables({ rows: sectionsOf([item]), hue: hueOf(item.task_class_id) })}
        />
      ))}
    </span>
  );
}

export function TermLoad({ days }: { days: AgendaDay[] }): ReactNode {
  const today = useNow().date;
  const { sections } = useTerm();
  const mondays = days.filter(({ day_of_week }) => day_of_week === 1);
  return (
    <ol className="term-load" style={cssVariables({ sections: sections.length })}>
      {mondays.map(({ date, week }) => {
        const own = days.filter((day) => day.week === week);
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
            </a>
          </li>
        );
      })}
    </ol>
  );
}
