import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DataOf } from '#client/routes';
import { api, type Occurrence } from '../data/api';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { offerUndo, reportSaved } from '../history/undo';
import { t } from '../i18n/i18n';
import { longDate } from '../time/format';
import { useNow } from '../time/use-now';
import { ActionButton } from '../ui/buttons';
import { closeDialog, openDialog } from '../ui/dialog';
import { Checkbox, Input, Select, TextArea } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import { Loaded } from '../ui/layout';
import { hourFrom, type Span, spanOf, startingAt, timesOf } from './event-times';
import { OffsetChoices } from './offsets';
import './reminders.css';
import { RepetitionFields, ruleOf } from './repetition';

type CalendarEvent = DataOf<'get', '/calendar/events'>['events'][number];

interface When {
  date?: string;
  time?: string;
}

const USUAL_OFFSETS = [10];

export function openEventForm(when: When = {}): void {
  openDialog(t('New event'), <NewEvent {...when} />);
}

export function openOccurrence(occurrence: Occurrence): void {
  const isReadOnly = occurrence.source === 'subscription';
  openDialog(
    isReadOnly ? occurrence.summary : t('Edit event'),
    <StoredEvent occurrence={occurrence} />,
  );
}

function NewEvent({ date, time }: When): ReactNode {
  const now = useNow();
  const nextHour = hourFrom(`${now.date}T${now.time.slice(0, 2)}:00`).end;
  return (
    <EventForm first={hourFrom(`${date ?? nextHour.slice(0, 10)}T${time ?? nextHour.slice(11)}`)} />
  );
}

function StoredEvent({ occurrence }: { occurrence: Occurrence }): ReactNode {
  const { time_zone } = useTerm();
  const [scope, setScope] = useState('one');
  const isOneOfSeries = occurrence.recurring && scope === 'one';

  function show({ events: [event] }: { events: CalendarEvent[] }): ReactNode {
    if (!event) return <p>{t('This event no longer exists.')}</p>;
    if (event.source === 'subscription')
      return <SubscribedEvent event={event} span={spanOf(occurrence, time_zone)} />;
    return (
      <>
        {occurrence.recurring && (
          <Select
            label={t('Change')}
            value={scope}
            onChange={({ target }) => setScope(target.value)}
            options={[
              ['one', t('Only this one')],
              ['all', t('The whole series')],
            ]}
          />
        )}
        <EventForm
          key={scope}
          event={event}
          occurrence={isOneOfSeries ? occurrence.start : undefined}
          first={spanOf(isOneOfSeries ? occurrence : event, time_zone)}
        />
      </>
    );
  }

  // Never from the cache: saving would write its outdated fields back.
  return (
    <Loaded query={useGet('/calendar/events', { id: occurrence.event_id }, { gcTime: 0 })}>
      {show}
    </Loaded>
  );
}

function SubscribedEvent({ event, span }: { event: CalendarEvent; span: Span }): ReactNode {
  const hours = span.allDay ? t('All day') : `${span.start.slice(11)} – ${span.end.slice(11)}`;
  return (
    <>
      <p>
        {[longDate(span.start.slice(0, 10)), hours, event.location].filter(Boolean).join(' · ')}
      </p>
      {event.description && <p className="keep-lines">{event.description}</p>}
      <p className="notice">{t('This comes from a subscribed calendar, and is changed there.')}</p>
    </>
  );
}

function SpanFields({ span, onChange }: { span: Span; onChange: (span: Span) => void }): ReactNode {
  const type = span.allDay ? 'date' : 'datetime-local';
  const shown = (local: string): string => (span.allDay ? local.slice(0, 10) : local);
  // An all-day event keeps its hours out of sight, in case the box is unticked again.
  const read = (typed: string, before: string): string =>
    span.allDay && typed ? typed + (before.slice(10) || 'T09:00') : typed;
  return (
    <>
      <div className="event-span">
        <Input
          label={t('Starts')}
          type={type}
          required
          value={shown(span.start)}
          onChange={({ target }) => onChange(startingAt(span, read(target.value, span.start)))}
        />
        <Input
          label={t('Ends')}
          type={type}
          required
          min={shown(span.start)}
          value={shown(span.end)}
          onChange={({ target }) => onChange({ ...span, end: read(target.value, span.end) })}
        />
      </div>
      <Checkbox
        label={t('All day')}
        checked={span.allDay}
        onChange={({ target }) => onChange({ ...span, allDay: target.checked })}
      />
    </>
  );
}

interface EventFormProps {
  first: Span;
  event?: CalendarEvent;
  /** The start of the one occurrence that is meant. */
  occurrence?: string;
}

function EventForm({ first, event, occurrence }: EventFormProps): ReactNode {
  const { time_zone } = useTerm();
  const [span, setSpan] = useState(first);

  async function save(entries: Entries): Promise<void> {
    const fields = {
      title: entries.text('title'),
      ...timesOf(span, time_zone),
      ...(!occurrence && { rrule: ruleOf(entries, span.allDay, time_zone) }),
      location: entries.text('location'),
      description: entries.text('description'),
      ...(!span.allDay && { busy: entries.flag('busy') }),
      reminder_offset_minutes: entries.numbers('offsets'),
    };
    const saved = event
      ? api.put('/calendar/events', fields, { id: event.id, occurrence })
      : api.post('/calendar/events', fields);
    await reportSaved(await saved);
  }

  async function remove({ id, title }: CalendarEvent): Promise<void> {
    await api.delete('/calendar/events', { id, occurrence });
    closeDialog();
    await offerUndo(t('Deleted “{title}”', { title }));
  }

  return (
    <Form
      submit={t('Save')}
      onSubmit={save}
      onDone={closeDialog}
      actions={
        event && (
          <ActionButton icon={Trash2} tone="quiet" action={() => remove(event)}>
            {t('Delete')}
          </ActionButton>
        )
      }
    >
      <Input label={t('Title')} name="title" defaultValue={event?.title} required />
      <SpanFields span={span} onChange={setSpan} />
      {!occurrence && <RepetitionFields rule={event?.rrule ?? ''} timeZone={time_zone} />}
      <OffsetChoices
        label={t('Remind me before')}
        name="offsets"
        chosen={event?.reminder_offset_minutes ?? USUAL_OFFSETS}
      />
      <Input label={t('Location')} name="location" defaultValue={event?.location} />
      <TextArea label={t('Notes')} name="description" rows={2} defaultValue={event?.description} />
      <Checkbox
        label={t('Keep study out of this time')}
        name="busy"
        defaultChecked={event?.busy ?? true}
        disabled={span.allDay}
      />
    </Form>
  );
}
