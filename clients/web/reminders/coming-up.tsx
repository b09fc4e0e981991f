import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOccurrences } from '../data/agenda';
import type { Occurrence } from '../data/api';
import { t } from '../i18n/i18n';
import { addDays } from '../time/dates';
import { useNow } from '../time/use-now';
import { openOccurrence } from './event-form';
import { detailsOf } from './reminder';

const DAYS_AHEAD = 30;
const MAX_EVENTS_SHOWN = 20;

function isFirstOfSeries(occurrence: Occurrence, _index: number, all: Occurrence[]): boolean {
  const isAlike = ({ event_id, summary }: Occurrence): boolean =>
    event_id === occurrence.event_id && summary === occurrence.summary;
  return all.find(isAlike) === occurrence;
}

/** The next events, so that a reminder can be checked before it is due. */
export function ComingUp(): ReactNode {
  const { date, time } = useNow();
  const coming = useOccurrences(date, addDays(date, DAYS_AHEAD))
    .filter(({ start }) => start.slice(0, 16) > `${date}T${time}`)
    .filter(isFirstOfSeries)
    .slice(0, MAX_EVENTS_SHOWN);
  if (coming.length === 0) return null;
  return (
    <>
      <h2>{t('Coming up')}</h2>
      <ul className="list" aria-label={t('Coming up')}>
        {coming.map((occurrence) => (
          <li key={`${occurrence.event_id} ${occurrence.start}`} className="reminder" data-later>
            <CalendarClock aria-hidden />
            <button
              className="grow"
              aria-haspopup="dialog"
              onClick={() => openOccurrence(occurrence)}
            >
              <div className="entry-title">{occurrence.summary}</div>
              <small>{detailsOf({ ...occurrence, kind: 'event' })}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
