import { Check, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { minuteOn } from '#time/span';
import { api } from '../data/api';
import { withUndo } from '../history/undo';
import { t } from '../i18n/i18n';
import type { Outlook } from '../planning/outlook';
import { clockRange, dayName, duration } from '../time/format';
import { useMinutesSince, useNow } from '../time/use-now';
import { ActionButton } from '../ui/buttons';
import { type DayEntry, isAllDay, openEntry } from './entries';

type Running = NonNullable<Outlook['running']>;

export const startItem = (task_item_id: number): Promise<unknown> =>
  api.post('/planning/start', { task_item_id });

async function stop(outcome: 'done' | 'paused' | 'rest_later'): Promise<void> {
  await withUndo(
    () => api.post('/planning/stop', { outcome }),
    ({ minutes_spent }) => t('{time} recorded.', { time: duration(minutes_spent) }),
  );
}

function Stopwatch({ running }: { running: Running }): ReactNode {
  const spent = running.minutes_before + useMinutesSince(running.started_at);
  return (
    <section className="up-next" aria-label={t('Working on')}>
      <div className="grow">
        <span>{t('Working on')}</span>
        <strong>{running.name}</strong>
        <span role="timer">
          {t('{spent} of {planned}', {
            spent: duration(spent),
            planned: duration(running.minutes),
          })}
        </span>
      </div>
      <div className="row wrap">
        <ActionButton icon={Check} action={() => stop('done')}>
          {t('Done')}
        </ActionButton>
        <ActionButton icon={Pause} action={() => stop('paused')}>
          {t('Pause')}
        </ActionButton>
        {spent > 0 && spent < running.minutes && (
          <ActionButton action={() => stop('rest_later')}>{t('Finish later')}</ActionButton>
        )}
      </div>
    </section>
  );
}

function Upcoming({
  entry,
  label,
  canStart,
}: {
  entry: DayEntry;
  label: string;
  canStart: boolean;
}): ReactNode {
  const { date } = useNow();
  return (
    <section className="up-next" aria-label={label}>
      <button className="grow" onClick={() => openEntry(entry)}>
        <span>{label}</span>
        <strong>{entry.name}</strong>
        {[entry.date > date && dayName(entry.date), clockRange(entry), entry.detail]
          .filter(Boolean)
          .join(' · ')}
      </button>
      {canStart && 'item' in entry && (
        <ActionButton icon={Play} action={() => startItem(entry.item.task_item_id)}>
          {t('Start')}
        </ActionButton>
      )}
    </section>
  );
}

export function NowAndNext({
  entries,
  running,
}: {
  entries: DayEntry[];
  running?: Running | null;
}): ReactNode {
  const { date, time } = useNow();
  const now = minuteOn(date, time);
  const isToCome = (entry: DayEntry): boolean =>
    !('item' in entry) ||
    (entry.item.progress === 'open' && entry.item.task_item_id !== running?.task_item_id);
  const ahead = entries.filter(
    (entry) => !isAllDay(entry) && entry.span.end > now && isToCome(entry),
  );
  const current = ahead.find(({ span }) => span.start <= now);
  const next = ahead.find(({ span }) => span.start > now);
  if (!running && !current && !next) return null;
  return (
    <div className="columns">
      {running && <Stopwatch running={running} />}
      {current && <Upcoming entry={current} label={t('Now')} canStart={!running} />}
      {next && !(running && current) && (
        <Upcoming entry={next} label={t('Next')} canStart={!running} />
      )}
    </div>
  );
}
