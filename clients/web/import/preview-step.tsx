import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api, type Term } from '../data/api';
import { useTerm } from '../data/term';
import { describeError } from '../i18n/errors';
import { listOf, t } from '../i18n/i18n';
import { useNow } from '../time/use-now';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog';
import { Checkbox, Input, Select } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import { ColumnChooser } from './column-chooser';
import {
  type ImportQuery,
  keepPreview,
  type Preview,
  previewOf,
  type Report,
  savePreview,
} from './timetable-file';
import { LessonForm } from './lesson-form';
import { PreviewWeek } from './preview-week';
import './import.css';

type Dates = Pick<Term, 'start_date' | 'weeks'>;

function datesIn(entries: Entries): Dates {
  return { start_date: entries.text('start_date'), weeks: entries.number('weeks') };
}

/** Only what the student changed, so that the file decides the rest. */
function changedDates(entries: Entries, term: Dates): Partial<Dates> {
  const { start_date, weeks } = datesIn(entries);
  return {
    ...(start_date !== term.start_date && { start_date }),
    ...(weeks !== term.weeks && { weeks }),
  };
}

function TermDates({
  term,
  onChange,
}: {
  term: Dates;
  onChange?: (dates: Partial<Dates>) => void;
}): ReactNode {
  const changed = ({ name, value, validity }: HTMLInputElement): void => {
    if (!validity.valid) return;
    onChange?.(name === 'weeks' ? { weeks: Number(value) } : { start_date: value });
  };
  return (
    <div className="columns">
      <Input
        label={t('The term starts')}
        hint={t('The first day of week 1.')}
        name="start_date"
        type="date"
        min="2000-01-01"
        defaultValue={term.start_date}
        onChange={({ target }) => changed(target)}
        required
      />
      <Input
        label={t('Weeks')}
        name="weeks"
        type="number"
        min={1}
        max={30}
        defaultValue={term.weeks}
        onChange={({ target }) => changed(target)}
        required
      />
    </div>
  );
}

function warningsOf({ skipped, clashes, changes, notes, questions }: Report): string[] {
  const namesOf = (things: { name: string }[]): string =>
    listOf([...new Set(things.map(({ name }) => name))]);
  // A question about a lesson opens with its name, and is shown with it.
  const general = questions.filter(({ reason }) => !reason.startsWith('"'));
  return [
    ...general.map(({ reason }) => reason),
    changes.term?.from === null && t('These courses go into a new term.'),
    changes.removed.length > 0 &&
      t('These leave your timetable: {names}', { names: namesOf(changes.removed) }),
    changes.displaced.length > 0 &&
      t('These lose their place: {names}', { names: namesOf(changes.displaced) }),
    ...clashes.map(({ names }) => t('These overlap: {names}', { names: listOf(names) })),
    ...skipped.map(({ where, reason }) => t('Left out, at {where}: {reason}', { where, reason })),
    ...notes,
  ].filter((warning) => warning !== false);
}

function Doubts({
  courses,
  onOpen,
}: {
  courses: Preview['courses'];
  onOpen: (key: string) => void;
}): ReactNode {
  const doubtful = Object.entries(courses).filter(([, { doubts }]) => doubts);
  if (doubtful.length === 0) return null;
  return (
    <ul className="notice warn import-warnings" aria-label={t('May have been misread')}>
      {doubtful.map(([key, { name, doubts = [] }]) => (
        <li key={key} className="row">
          <span className="grow">
            <b>{name}</b> {doubts.join(' ')}
          </span>
          <Button onClick={() => onOpen(key)}>{t('Check it')}</Button>
        </li>
      ))}
    </ul>
  );
}

interface StepProps {
  onBack: () => void;
  onSaved: () => void;
}

const backButton = (onBack: () => void): ReactNode => (
  <Button tone="quiet" onClick={onBack}>
    {t('Back')}
  </Button>
);

/** The week as it was read, to be corrected before it is saved. */
export function PreviewStep({ first, onBack, onSaved }: StepProps & { first: Preview }): ReactNode {
  const [preview, setPreview] = useState(first);
  const { file, query, edits, courses, report } = preview;
  useEffect(() => keepPreview(preview), [preview]);

  // One at a time, and each on the last one's result, so that a quick second change keeps the first.
  const latest = useRef(first);
  const inTurn = { scope: { id: 'preview' }, onSuccess: setPreview };
  async function revised(changes: ImportQuery, more: Preview['edits'] = {}): Promise<Preview> {
    const last = latest.current;
    const next = await previewOf(file, { ...last.query, ...changes }, { ...last.edits, ...more });
    return (latest.current = next);
  }
  const reread = useMutation({ ...inTurn, mutationFn: (changes: ImportQuery) => revised(changes) });
  const correct = useMutation({
    ...inTurn,
    mutationFn: (more: Preview['edits']) => revised({}, more),
  });

  const warnings = [
    ...new Set([
      ...(first.report.transcript ? [t('A model read this. Check every line.')] : []),
      ...warningsOf(report),
    ]),
  ];
  const hasDoubtfulDates = first.report.courses.some(({ dates, doubts }) => dates && doubts);

  function open(key: string): void {
    const course = courses[key];
    openDialog(
      course?.name ?? t('Add a lesson'),
      <LessonForm
        course={course}
        term={report.term}
        onChange={(changed) => correct.mutateAsync({ [key]: changed })}
      />,
    );
  }

  async function save(entries: Entries): Promise<void> {
    const dates = { ...first.query, ...changedDates(entries, first.report.term) };
    await savePreview(
      await previewOf(file, { ...query, start_date: dates.start_date, weeks: dates.weeks }, edits),
    );
    keepPreview();
  }

  return (
    <Form submit={t('Looks right')} onSubmit={save} onDone={onSaved} actions={backButton(onBack)}>
      <Doubts courses={courses} onOpen={open} />
      <PreviewWeek courses={courses} term={report.term} onOpen={open} />
      <div className="row wrap">
        <small className="grow">{t('Choose a lesson to correct it.')}</small>
        <Button icon={Plus} onClick={() => open(`added ${Object.keys(edits).length}`)}>
          {t('Add a lesson')}
        </Button>
      </div>
      {warnings.length > 0 && (
        <div
          className="notice import-warnings"
          role="region"
          tabIndex={0}
          aria-label={t('Worth checking')}
        >
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </div>
      )}
      {report.table && /list|columns/.test(report.format) && (
        <details>
          <summary>{t('Say which column is which')}</summary>
          <ColumnChooser table={report.table} onChoose={(columns) => reread.mutate({ columns })} />
        </details>
      )}
      {hasDoubtfulDates && (
        <Select
          label={t('The file writes dates as')}
          defaultValue={query.date_order}
          onChange={({ target }) =>
            reread.mutate({ date_order: (target.value || undefined) as ImportQuery['date_order'] })
          }
          options={[
            ['', t('As they were read')],
            ['dmy', t('Day, month, year')],
            ['mdy', t('Month, day, year')],
          ]}
        />
      )}
      <TermDates term={first.report.term} onChange={reread.mutate} />
      {(report.changes.kept_past > 0 || query.rewrite_past) && (
        <Checkbox
          label={t('Change the lessons before today too')}
          defaultChecked={query.rewrite_past}
          onChange={({ target }) => reread.mutate({ rewrite_past: target.checked })}
        />
      )}
      {reread.error && (
        <p className="notice error" role="alert">
          {describeError(reread.error)}
        </p>
      )}
    </Form>
  );
}

/** For a student with no timetable, who only confirms the term. One that has ended stays as it was. */
export function TermStep({ onBack, onSaved }: StepProps): ReactNode {
  const [term, today] = [useTerm(), useNow().date];
  const hasEnded = term.end_date < today;
  const save = (entries: Entries): Promise<unknown> =>
    hasEnded ? api.post('/term', datesIn(entries)) : api.put('/term', changedDates(entries, term));
  return (
    <Form submit={t('Looks right')} onSubmit={save} onDone={onSaved} actions={backButton(onBack)}>
      <TermDates term={hasEnded ? { ...term, start_date: today } : term} />
    </Form>
  );
}
