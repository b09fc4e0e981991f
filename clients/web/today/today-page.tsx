import { ChartBar, Check, Coffee, Play, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { goTo } from '../app/route';
import { daysOnly, useAgendaWith } from '../data/agenda';
import type { Agenda } from '../data/api';
import { t } from '../i18n/i18n';
import { useOutlook } from '../planning/outlook';
import { PlanBar } from '../planning/plan-bar';
import { openEventForm } from '../reminders/event-form';
import { timeName } from '../time/clock';
import { addDays, weekOf } from '../time/dates';
import { longDate } from '../time/format';
import { useNow } from '../time/use-now';
import { ActionButton, Button } from '../ui/buttons';
import { Card, cssVariables, hueOf, Loaded, Page } from '../ui/layout';
import { toggleProgress } from '../week/moves';
import { openDayOff } from './day-off';
import { Deadlines } from './deadlines';
import { type DayEntry, entriesOn, isAllDay, openEntry } from './entries';
import { NowAndNext, startItem } from './now-and-next';
import { ToSettle } from './to-settle';
import { openWeekReview } from './week-review';
import './today.css';

const DAYS_LISTED = 7;
const DAYS_READ = 14;

function EntryRow({ entry, canStart }: { entry: DayEntry; canStart: boolean }): ReactNode {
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
            <strong>{timeName(entry.start_time)}</strong>
            {entry.span.end > entry.span.start && timeName(entry.end_time)}
          </>
        )}
      </small>
      <button className="grow" onClick={() => openEntry(entry)}>
        <span className="entry-title">{entry.name}</span>
        <small>{entry.detail}</small>
      </button>
      {item?.progress === 'missed' && <span className="badge error">{t('Missed')}</span>}
      {item && canStart && item.progress !== 'done' && (
        <ActionButton
          icon={Play}
          label={t('Start: {name}', { name: item.name })}
          action={() => startItem(item.task_item_id)}
        />
      )}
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

function DayList({
  title,
  isOff,
  entries,
  canStart = false,
}: {
  title: string;
  isOff?: boolean;
  entries: DayEntry[];
  canStart?: boolean;
}): ReactNode {
  return (
    <section className="day-list">
      <h2 className="row">
        {title}
        {isOff && <span className="badge warn">{t('Day off')}</span>}
      </h2>
      {entries.length === 0 && <p className="muted">{t('Nothing is planned for today.')}</p>}
      <ul className="list">
        {entries.map((entry) => (
          <EntryRow key={entry.key} entry={entry} canStart={canStart} />
        ))}
      </ul>
    </section>
  );
}

function TermOver(): ReactNode {
  return (
    <Card
      title={t('Your term has ended')}
      hint={t('Work is still planned between terms.')}
      actions={<Button onClick={() => goTo('start')}>{t('Import a timetable')}</Button>}
    />
  );
}

function Days({ agenda, today }: { agenda: Agenda; today: string }): ReactNode {
  const outlook = useOutlook();
  // From yesterday, for what lasts past its midnight.
  const days = daysOnly(agenda, addDays(today, -1), addDays(today, DAYS_LISTED - 1)).days.map(
    (day) => ({ ...day, entries: entriesOn(day) }),
  );
  const present = days.find(({ date }) => date === today);
  return (
    <>
      <NowAndNext entries={days.flatMap(({ entries }) => entries)} running={outlook?.running} />
      {outlook && <ToSettle outlook={outlook} />}
      <DayList
        title={t('Today')}
        isOff={present?.day_off}
        entries={present?.entries ?? []}
        canStart={!outlook?.running}
      />
      {agenda.terms.every(({ start_date, weeks }) => weekOf(today, start_date) > weeks) && (
        <TermOver />
      )}
      <Deadlines days={agenda.days} today={today} ofGoals={outlook?.deadlines ?? []} />
      {days
        .filter(({ date, entries }) => date > today && entries.length > 0)
        .map(({ date, day_off, entries }) => (
          <DayList
            key={date}
            title={date === addDays(today, 1) ? t('Tomorrow') : longDate(date)}
            isOff={day_off}
            entries={entries}
          />
        ))}
    </>
  );
}

export function TodayPage(): ReactNode {
  const today = useNow().date;
  const actions = (
    <>
      <Button icon={Coffee} label={t('Can I take a day off?')} onClick={() => openDayOff(today)} />
      <Button icon={ChartBar} label={t('Week in review')} onClick={() => openWeekReview(today)} />
      <Button icon={Plus} label={t('New event')} onClick={() => openEventForm()} />
    </>
  );
  return (
    <Page title={t('Today')} hint={longDate(today)} actions={actions}>
      <PlanBar />
      <Loaded query={useAgendaWith(addDays(today, -1), addDays(today, DAYS_READ - 1))}>
        {(agenda) => <Days agenda={agenda} today={today} />}
      </Loaded>
    </Page>
  );
}
