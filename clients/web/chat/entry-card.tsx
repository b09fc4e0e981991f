import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Message } from '../data/api';
import { useTerm } from '../data/term';
import { FieldError } from '../i18n/errors';
import { type Phrase, t } from '../i18n/i18n';
import { RepetitionFields, repetitionName, ruleOf } from '../reminders/repetition';
import { timeName, timeRange } from '../time/clock';
import { addDays } from '../time/dates';
import { dayName, duration } from '../time/format';
import { Button } from '../ui/buttons';
import { Input, type Option, Select } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import { entryOf, isWork, type Kind, type Row, rowsOf } from './entry-rows';
import { send } from './runs';

/** The name of each kind, and of its date. */
const KINDS: Record<Kind, [Phrase, Phrase]> = {
  assignment: ['Assignment', 'Deadline'],
  habit: ['Habit', 'First day'],
  exam: ['Exam', 'Date'],
  event: ['Event', 'Date'],
  reminder: ['Reminder', 'Date'],
  todo: ['To-do', 'Deadline'],
};

function detailsOf({ kind, start, end, minutes, repeat }: Row): string {
  const [from, to] = [start, end].map((time) => time?.slice(11));
  const lastDay = end && !to && end !== start ? `– ${dayName(end)}` : '';
  const times = from && to && end !== start ? timeRange(from, to) : from && timeName(from);
  return [
    t(KINDS[kind][0]),
    start && [dayName(start.slice(0, 10)), times, lastDay].filter(Boolean).join(' '),
    minutes && duration(minutes),
    repeat && repetitionName(repeat),
  ]
    .filter(Boolean)
    .join(' · ');
}

function rowFrom(entries: Entries, kind: Kind, before: Row, timeZone: string): Row {
  const [date = '', time = '', endTime = ''] = ['start', 'time', 'end_time'].map((name) =>
    entries.text(name),
  );
  const repeat = ruleOf(entries, timeZone) ?? undefined;
  if (kind === 'habit' && !repeat) throw new FieldError('rrule', t('Choose how often.'));
  const endDate = endTime <= time ? addDays(date || '1970-01-01', 1) : date;
  const lastDay = before.start === date ? before.end : undefined;
  return {
    ...before,
    kind,
    title: entries.text('title'),
    start: date ? [date, time].filter(Boolean).join('T') : undefined,
    end: time ? (endTime ? `${endDate}T${endTime}` : undefined) : lastDay,
    minutes: entries.number('minutes') || undefined,
    repeat,
  };
}

interface RowFormProps {
  row: Row;
  kinds: Kind[];
  submit: string;
  onSubmit: (row: Row) => void;
  onCancel: () => void;
}

function RowForm({ row, kinds, submit, onSubmit, onCancel }: RowFormProps): ReactNode {
  const { time_zone } = useTerm();
  const [kind, setKind] = useState(row.kind);
  const needsDate = kind !== 'habit' && kind !== 'todo' && !row.work?.before_each_lesson;
  return (
    <Form
      submit={submit}
      onSubmit={(entries) => {
        onSubmit(rowFrom(entries, kind, row, time_zone));
        return Promise.resolve();
      }}
      actions={<Button onClick={onCancel}>{t('Cancel')}</Button>}
    >
      <Input label={t('Title')} name="title" defaultValue={row.title} required />
      <div className="columns">
        <Select
          label={t('Kind')}
          options={kinds.map((one): Option => [one, t(KINDS[one][0])])}
          value={kind}
          onChange={({ target }) => setKind(target.value as Kind)}
        />
        {isWork(kind) && (
          <Input
            label={t('Minutes of work')}
            name="minutes"
            type="number"
            min={1}
            defaultValue={row.minutes}
            required
          />
        )}
      </div>
      <div className="columns">
        <Input
          label={t(KINDS[kind][1])}
          name="start"
          type="date"
          defaultValue={row.start?.slice(0, 10)}
          required={needsDate}
        />
        {kind !== 'habit' && (
          <Input label={t('Time')} name="time" type="time" defaultValue={row.start?.slice(11)} />
        )}
        {kind === 'event' && (
          <Input
            label={t('Ends')}
            name="end_time"
            type="time"
            defaultValue={row.end === row.start ? '' : row.end?.slice(11)}
          />
        )}
      </div>
      {kind !== 'exam' && kind !== 'todo' && (
        <RepetitionFields rule={row.repeat ?? ''} timeZone={time_zone} />
      )}
    </Form>
  );
}

/** What a message was read as. A guess opens as its form; what was added can be corrected. */
export function EntryCard({
  understood,
}: {
  understood: NonNullable<Message['understood']>;
}): ReactNode {
  const { entry, is_added: isAdded } = understood;
  const rows = rowsOf(entry);
  const [editing, setEditing] = useState(isAdded || rows.length > 1 ? undefined : 0);
  if (!isAdded && editing === undefined && rows.length === 1) return null;

  function submit(index: number, row: Row): void {
    const corrected = rows.with(index, row);
    const words = corrected.map((one) => `${one.title} (${detailsOf(one)})`).join('\n');
    void send(words, { entry: entryOf(corrected), corrects_last: isAdded });
  }

  const kinds = (Object.keys(KINDS) as Kind[]).filter(
    (kind) => rows.length === 1 || isWork(kind) === (entry.name === 'set_work'),
  );
  return (
    <section
      className="chat-card stack"
      aria-label={t('What was understood')}
      data-pending={!isAdded}
    >
      {rows.map((row, index) =>
        index === editing ? (
          <RowForm
            key={index}
            row={row}
            kinds={kinds}
            submit={isAdded ? t('Correct it') : t('Add')}
            onSubmit={(corrected) => submit(index, corrected)}
            onCancel={() => setEditing(undefined)}
          />
        ) : (
          <div key={index} className="row">
            <div className="grow">
              <strong>{row.title}</strong>
              <p className="muted">{detailsOf(row)}</p>
            </div>
            <Button
              icon={Pencil}
              label={t('Correct: {title}', { title: row.title })}
              onClick={() => setEditing(index)}
            />
          </div>
        ),
      )}
    </section>
  );
}
