import { Fragment, type ReactNode } from 'react';
import type { Agenda, AgendaDay, Occurrence } from '../data/api';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { spanOn } from '../time/dates';
import { longDate, weekdayName } from '../time/format';
import { useNow } from '../time/use-now';
import { cssVariables } from '../ui/layout';
import { BlockView } from './block-view';
import { type Block, blocksOn, type Overlay, rowAt } from './blocks';
import { MoveArrows } from './move-arrows';
import './week.css';

type Bells = Pick<Agenda['terms'][number], 'sections' | 'day_parts' | 'time_zone'>;

interface WeekGridProps {
  /** Seven days. */
  agenda: Agenda;
  overlay?: Overlay;
  renderBlock?: (block: Block, date: string) => ReactNode;
  /** Fills a day's column, beneath its blocks. */
  renderGround?: (day: AgendaDay) => ReactNode;
  onOccurrence?: (occurrence: Occurrence) => void;
}

function DayHead({ day, children }: { day: AgendaDay; children: ReactNode }): ReactNode {
  const isToday = day.date === useNow().date;
  return (
    <div className="day-head" aria-current={isToday ? 'date' : undefined}>
      <div className="day-date">
        {weekdayName(day.day_of_week)}
        <strong>{Number(day.date.slice(8))}</strong>
      </div>
      {day.day_off && <span className="day-note">{t('Day off')}</span>}
      {day.follows && (
        <span className="day-note">
          {t('As {weekday}', { weekday: weekdayName(day.follows.day_of_week) })}
        </span>
      )}
      {children}
    </div>
  );
}

function Ruler({ sections, day_parts }: Bells): ReactNode {
  return (
    <div className="ruler" aria-hidden>
      {sections.map(({ start }, index) => (
        <div key={start} data-opens-part={day_parts.some(([first]) => first === index + 1)}>
          <strong>{index + 1}</strong>
          {start}
        </div>
      ))}
    </div>
  );
}

/** Only shows the week, unless its blocks and ground are rendered by the caller. */
export function WeekGrid({
  agenda,
  overlay = {},
  renderBlock = (block) => <BlockView block={block} />,
  renderGround,
  onOccurrence,
}: WeekGridProps): ReactNode {
  const now = useNow();
  const current = useTerm();
  const bells: Bells = agenda.terms.find(({ id }) => id === agenda.days[0]?.term_id) ?? current;
  const allDayOn = (date: string): Occurrence[] =>
    (overlay.occurrences ?? []).filter((one) => one.all_day && spanOn(date, one, bells.time_zone));

  return (
    <div
      className="week"
      role="region"
      tabIndex={0}
      aria-label={t('Week grid')}
      style={cssVariables({ sections: bells.sections.length })}
    >
      <div className="week-head">
        {agenda.days.map((day) => (
          <DayHead key={day.date} day={day}>
            {allDayOn(day.date).map((occurrence) => (
              <button
                key={occurrence.event_id}
                className="all-day one-line"
                title={occurrence.summary}
                onClick={() => onOccurrence?.(occurrence)}
              >
                {occurrence.summary}
              </button>
            ))}
          </DayHead>
        ))}
      </div>
      <div className="week-body">
        <Ruler {...bells} />
        <div className="days">
          {agenda.days.map((day) => (
            <div
              key={day.date}
              className="day"
              role="group"
              aria-label={longDate(day.date)}
              data-date={day.date}
              data-off={day.day_off}
            >
              {renderGround?.(day)}
              {blocksOn(day, bells, overlay).map((block) => (
                <Fragment key={block.key}>{renderBlock(block, day.date)}</Fragment>
              ))}
              {day.date === now.date && (
                <div
                  className="now"
                  style={cssVariables({ top: rowAt(now.time, bells.sections) })}
                />
              )}
            </div>
          ))}
          <MoveArrows
            changes={overlay.changes ?? []}
            days={agenda.days}
            sections={bells.sections.length}
          />
        </div>
      </div>
    </div>
  );
}
