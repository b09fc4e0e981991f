import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAgendaWith } from '../data/agenda';
import type { AgendaEvent } from '../data/api';
import { t } from '../i18n/i18n';
import { addDays } from '../time/dates';
import { useNow } from '../time/use-now';
import { openEvent } from './event-form';
import { detailsOf } from './reminder';

const DAYS_AHEAD = 30;
const MAX_EVENTS_SHOWN = 20;

function isFirstOfSeries(event: AgendaEvent, _index: number, all: AgendaEvent[]): boolean {
  return all.find(({ event_id }) => event_id === event.event_id) === event;
}

/** The next events, so that a reminder can be checked before it is due. */
export function ComingUp(): ReactNode {
  const { date, time } = useNow();
  const last = addDays(date, DAYS_AHEAD);
  const coming = (useAgendaWith(date, last).data?.days ?? [])
    .flatMap(({ events }) => events)
    .filter((event) => event.date + event.start_time > date + time && event.date <= last)
    .filter(isFirstOfSeries)
    .slice(0, MAX_EVENTS_SHOWN);
  if (coming.length === 0) return null;
  return (
    <>
      <h2>{t('Coming up')}</h2>
      <ul className="list" aria-label={t('Coming up')}>
        {coming.map((event) => (
          <li key={event.event_id} className="reminder" data-later>
            <CalendarClock aria-hidden />
            <button className="grow" aria-haspopup="dialog" onClick={() => openEvent(event)}>
              <div className="entry-title">{event.name}</div>
              <small>{detailsOf({ ...event, start: event.occurrence, kind: 'event' })}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
