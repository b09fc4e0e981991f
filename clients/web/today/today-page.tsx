import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { daysOnly, useAgendaWith } from '../data/agenda';
import type { AgendaDay } from '../data/api';
import { t } from '../i18n/i18n';
import { PlanBar } from '../planning/plan-bar';
import { openEvent, openEventForm } from '../reminders/event-form';
import { addDays } from '../time/dates';
import { dayName, longDate } from '../time/format';
import { useNow } from '../time/use-now';
import { ActionButton, Button } from '../ui/buttons';
import { cssVariables, hueOf, Loaded, Page } from '../ui/layout';
import { openItem } from '../week/item-dialog';
import { openLesson } from '../week/lesson-dialog';
import { toggleProgress } from '../week/moves';
import { type DayEntry, entriesOn, isAllDay } from './entries';
import './today.css';

const DAYS_AHEAD = 6;

function open(entry: DayEntry): void {
  if ('item' in entry) openItem(entry.item, entry.date);
  else if ('lesson' in entry) openLesson(entry.lesson, entry.date);
  else openEvent(entry.event);
}

function EntryRow({ entry }: { entry: DayEntry }): ReactNode {
  const item = 'item' in entry ? entry.item : undefined;
  return (
    <li
      className={item ? 'day-entry tinted' : 'day-entry'}
      style={item && cssVariables({ hue: hueOf(item.task_class_id) })}
      data-progress={item?.progress}
    >
      <small className="day-entry-time">
        {isAllDay(entry) ? (
          t('All day')
        ) : (
          <>
            <strong>{entry.start}</strong>
            {entry.end}
          </>
        )}
      </small>
      <button className="grow" onClick={() => open(entry)}>
        <span className="entry-title">{entry.name}</span>
        <small>{entry.detail}</small>
      </button>
      {item?.progress === 'missed' && <span className="badge error">{t('Missed')}</span>}
      {item && (
        <ActionButton
          icon={Check}
          label={t('Done: {name}', { name: item.name })}
          aria-pressed={item.progress === 'done'}
          action={() => toggleProgress(item, 'done')}
        />
      )}
    </li>
  );
}

function NowAndNext({ entries }: { entries: DayEntry[] }): ReactNode {
  const { date, time } = useNow();
  const ahead = entries.filter(
    (entry) => !isAllDay(entry) && (entry.date > date || entry.end > time),
  );
  const hasBegun = (entry: DayEntry): boolean => entry.date === date && entry.start <= time;
  const shown = [ahead.find(hasBegun), ahead.find((entry) => !hasBegun(entry))].filter(
    (entry) => entry !== undefined,
  );
  if (shown.length === 0) return null;
  return (
    <div className="columns">
      {shown.map((entry) => (
        <button key={entry.key} className="up-next" onClick={() => open(entry)}>
          <span>{hasBegun(entry) ? t('Now') : t('Next')}</span>
          <strong>{entry.name}</strong>
          {[entry.date !== date && dayName(entry.date), `${entry.start}–${entry.end}`, entry.detail]
            .filter(Boolean)
            .join(' · ')}
        </button>
      ))}
    </div>
  );
}

function Days({ days, today }: { days: AgendaDay[]; today: string }): ReactNode {
  const lists = days
    .map((day) => ({ ...day, entries: entriesOn(day) }))
    .filter(({ date, entries }) => date === today || entries.length > 0);
  const nearDays = { [today]: t('Today'), [addDays(today, 1)]: t('Tomorrow') };
  return (
    <>
      <NowAndNext entries={lists.flatMap(({ entries }) => entries)} />
      {lists.map(({ date, day_off, entries }) => (
        <section key={date} className="day-list">
          <h2 className="row">
            {nearDays[date] ?? longDate(date)}
            {day_off && <span className="badge warn">{t('Day off')}</span>}
          </h2>
          {entries.length === 0 && <p className="muted">{t('Nothing is planned for today.')}</p>}
          <ul className="list">
            {entries.map((entry) => (
              <EntryRow key={entry.key} entry={entry} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

export function TodayPage(): ReactNode {
  const today = useNow().date;
  const last = addDays(today, DAYS_AHEAD);
  return (
    <Page
      title={t('Today')}
      hint={longDate(today)}
      actions={<Button icon={Plus} label={t('New event')} onClick={() => openEventForm()} />}
    >
      <PlanBar />
      <Loaded query={useAgendaWith(today, last)}>
        {(agenda) => <Days days={daysOnly(agenda, today, last).days} today={today} />}
      </Loaded>
    </Page>
  );
}
