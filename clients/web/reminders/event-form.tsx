import { type ReactNode, useState } from 'react';
import type { DataOf } from '#client/routes';
import { DAY_MINUTES, dateOfMinute, minuteOn, type Span } from '#time/span';
import { useTermOn } from '../data/agenda';
import { type AgendaEvent, api } from '../data/api';
import { useGet } from '../data/queries';
import { withUndo } from '../history/undo';
import { t } from '../i18n/i18n';
import { spanOfEvent } from '../time/dates';
import { longDate, timesName } from '../time/format';
import { useNow } from '../time/use-now';
import { closeDialog, DialogForm, openDialog } from '../ui/dialog';
import { Checkbox, Input, Select, TextArea } from '../ui/fields';
import type { Entries } from '../ui/form';
import { Loaded } from '../ui/layout';
import { type EventFields, type EventTimes, eventTimesOf } from './event-changes';
import { EventOffsets } from './offsets';
import './reminders.css';
import { checkRepetition, RepetitionFields, ruleOf } from './repetition';
import { SpanFields, spanIn } from './span-fields';

type StoredEvent = DataOf<'get', '/calendar/events'>['events'][number];
type Scope = 'one' | 'following' | 'all';
type When = Partial<Span> & { isAllDay?: boolean };

const HOUR = 60;

export function openEventForm(when: When = {}): void {
  openDialog(t('New event'), <NewEvent {...when} />);
}

export function openEvent(event: AgendaEvent): void {
  openDialog(
    event.source === 'subscription' ? event.name : t('Edit event'),
    <LoadedEvent shown={event} />,
  );
}

interface FieldsProps {
  span: Span;
  stored?: StoredEvent;
  startsAllDay: boolean;
  timeZone: string;
  hasRepetition?: boolean;
}

function Fields({
  span,
  stored,
  startsAllDay,
  timeZone,
  hasRepetition = true,
}: FieldsProps): ReactNode {
  const [isAllDay, setIsAllDay] = useState(startsAllDay);
  // Whole days and hours have different usual reminders, and only hours usually keep study out.
  const kept = isAllDay === startsAllDay ? stored : undefined;
  return (
    <>
      <Input label={t('Title')} name="title" defaultValue={stored?.title} required />
      <SpanFields span={span} isAllDay={isAllDay} />
      <Checkbox
        label={t('All day')}
        name="all_day"
        checked={isAllDay}
        onChange={({ target }) => setIsAllDay(target.checked)}
      />
      {/* Hidden rather than removed, so that a change of scope keeps what was chosen. */}
      <div hidden={!hasRepetition}>
        <RepetitionFields rule={stored?.rrule ?? ''} timeZone={timeZone} />
      </div>
      <EventOffsets
        key={String(isAllDay)}
        isAllDay={isAllDay}
        chosen={kept?.reminder_offset_minutes}
      />
      <Input label={t('Location')} name="location" defaultValue={stored?.location} />
      <TextArea label={t('Notes')} name="description" rows={2} defaultValue={stored?.description} />
      <Checkbox
        key={`busy ${String(isAllDay)}`}
        label={t('Keep study out of this time')}
        name="busy"
        defaultChecked={kept?.busy ?? !isAllDay}
      />
    </>
  );
}

function detailsOf(entries: Entries, timeZone: string): Omit<EventFields, keyof EventTimes> {
  return {
    title: entries.text('title'),
    rrule: ruleOf(entries, timeZone),
    location: entries.text('location'),
    description: entries.text('description'),
    busy: entries.flag('busy'),
    reminder_offset_minutes: entries.numbers('reminder_offset_minutes'),
  };
}

function NewEvent({ start: given, end, isAllDay = false }: When): ReactNode {
  const now = useNow();
  const start = given ?? minuteOn(now.date, `${now.time.slice(0, 2)}:00`) + HOUR;
  const timeZone = useTermOn(dateOfMinute(start)).time_zone;

  async function add(entries: Entries): Promise<void> {
    checkRepetition(entries);
    const times = eventTimesOf(spanIn(entries), entries.flag('all_day'), timeZone);
    await withUndo(() =>
      api.post('/calendar/events', { ...detailsOf(entries, timeZone), ...times }),
    );
  }

  const span = { start, end: end ?? start + (isAllDay ? DAY_MINUTES : HOUR) };
  return (
    <DialogForm onSubmit={add}>
      <Fields span={span} startsAllDay={isAllDay} timeZone={timeZone} />
    </DialogForm>
  );
}

interface EventProps {
  shown: AgendaEvent;
  stored: StoredEvent;
}

function EditedEvent({ shown, stored }: EventProps): ReactNode {
  const timeZone = useTermOn(shown.date).time_zone;
  const isInSeries = shown.recurring || stored.series_id !== null;
  const [scope, setScope] = useState<Scope>('one');
  const target = isInSeries
    ? { id: stored.id, occurrence: shown.occurrence, scope }
    : { id: stored.id };
  // An occurrence that was changed alone has no rule of its own to edit.
  const hasRepetition = !isInSeries || (shown.recurring && scope !== 'one');

  const timesIn = (entries: Entries): { times: EventTimes } => ({
    times: eventTimesOf(spanIn(entries), entries.flag('all_day'), timeZone),
  });

  async function save(entries: Entries): Promise<void> {
    const { rrule, ...details } = entries.changed((each) => detailsOf(each, timeZone));
    if (hasRepetition && rrule) checkRepetition(entries);
    const changes = {
      ...details,
      ...entries.changed(timesIn).times,
      ...(hasRepetition && rrule !== undefined && { rrule }),
    };
    if (Object.keys(changes).length > 0)
      await withUndo(() => api.put('/calendar/events', changes, target));
  }

  async function remove(): Promise<void> {
    await withUndo(
      () => api.delete('/calendar/events', target).then(closeDialog),
      t('Deleted “{title}”', { title: stored.title }),
    );
  }

  return (
    <DialogForm onSubmit={save} onDelete={remove}>
      {isInSeries && (
        <Select
          label={t('Change')}
          value={scope}
          onChange={({ target }) => setScope(target.value as Scope)}
          options={[
            ['one', t('Only this one')],
            ['following', t('This and the following')],
            ['all', t('The whole series')],
          ]}
        />
      )}
      <Fields
        span={spanOfEvent(shown)}
        stored={stored}
        startsAllDay={shown.all_day}
        timeZone={timeZone}
        hasRepetition={hasRepetition}
      />
    </DialogForm>
  );
}

function SubscribedEvent({ shown, stored }: EventProps): ReactNode {
  const hours = shown.all_day ? t('All day') : timesName(spanOfEvent(shown));
  return (
    <>
      <p>{[longDate(shown.date), hours, stored.location].filter(Boolean).join(' · ')}</p>
      {stored.description && <p className="keep-lines">{stored.description}</p>}
      <p className="notice">{t('This comes from a subscribed calendar, and is changed there.')}</p>
    </>
  );
}

function LoadedEvent({ shown }: { shown: AgendaEvent }): ReactNode {
  const Details = shown.source === 'subscription' ? SubscribedEvent : EditedEvent;
  return (
    <Loaded query={useGet('/calendar/events', { id: shown.event_id }, { gcTime: 0 })}>
      {({ events: [stored] }) =>
        stored ? (
          <Details shown={shown} stored={stored} />
        ) : (
          <p>{t('This event no longer exists.')}</p>
        )
      }
    </Loaded>
  );
}
