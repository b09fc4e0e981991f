import type { ReactNode } from 'react';
import { api, type Term } from '../data/api';
import { useTerm } from '../data/term';
import { listOf, t } from '../i18n/i18n';
import { mondayOf } from '../time/dates';
import { numberRanges, sectionRange, weekdayName } from '../time/format';
import { Button } from '../ui/buttons';
import { Input } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import type { ImportMode, Preview } from './timetable-file';

type Report = Preview['report'];
type Dates = Pick<Term, 'start_date' | 'weeks'>;

const haveSameDates = (a: Dates, b: Dates): boolean =>
  a.start_date === b.start_date && a.weeks === b.weeks;

function CourseTable({ courses }: Report): ReactNode {
  return (
    <div className="course-preview" role="region" tabIndex={0} aria-label={t('Courses')}>
      <table>
        <thead>
          <tr>
            <th>{t('Name')}</th>
            <th>{t('Meets')}</th>
            <th>{t('Weeks')}</th>
            <th>{t('Location')}</th>
          </tr>
        </thead>
        <tbody>
          {courses.map((course, index) => (
            <tr key={index}>
              <td className="entry-title">{course.name}</td>
              <td>
                {weekdayName(course.day_of_week)}{' '}
                {sectionRange(course.start_section, course.end_section)}
              </td>
              <td>{numberRanges(course.weeks)}</td>
              <td>{course.location}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function warningsOf({ skipped, clashes, changes, notes, transcript }: Report): string[] {
  const namesOf = (things: { name: string }[]): string =>
    listOf([...new Set(things.map(({ name }) => name))]);
  return [
    transcript !== undefined && t('A model read this. Check every line.'),
    changes.removed.length > 0 &&
      t('These leave your timetable: {names}', { names: namesOf(changes.removed) }),
    changes.displaced.length > 0 &&
      t('These lose their place: {names}', { names: namesOf(changes.displaced) }),
    ...clashes.map(({ names }) => t('These overlap: {names}', { names: listOf(names) })),
    ...skipped.map(({ where, reason }) => t('Left out, at {where}: {reason}', { where, reason })),
    ...notes,
  ].filter((warning) => warning !== false);
}

interface PreviewStepProps {
  /** Absent when the student has no timetable, and only confirms the term. */
  preview?: Preview;
  mode: ImportMode;
  onBack: () => void;
  onSaved: () => void;
}

export function PreviewStep({ preview, mode, onBack, onSaved }: PreviewStepProps): ReactNode {
  const current = useTerm();
  const proposed = preview?.report.changes.term?.to ?? current;
  const warnings = preview ? [...new Set(warningsOf(preview.report))] : [];

  async function importFile(): Promise<void> {
    if (preview) await api.post('/course/import-file', preview.file, { mode });
  }

  async function save(entries: Entries): Promise<void> {
    const confirmed = {
      start_date: mondayOf(entries.text('start')),
      weeks: entries.number('weeks'),
    };
    // A file that names its own dates is corrected afterwards. Any other is read into the confirmed term.
    const fileHasDates = !haveSameDates(proposed, current);
    if (fileHasDates) await importFile();
    if (!haveSameDates(confirmed, proposed)) await api.put('/term', confirmed);
    if (!fileHasDates) await importFile();
  }

  return (
    <Form
      submit={t('Looks right')}
      onSubmit={save}
      onDone={onSaved}
      actions={
        <Button tone="quiet" onClick={onBack}>
          {t('Back')}
        </Button>
      }
    >
      {preview && <CourseTable {...preview.report} />}
      {warnings.length > 0 && (
        <div
          className="notice warn import-warnings"
          role="region"
          tabIndex={0}
          aria-label={t('Worth checking')}
        >
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </div>
      )}
      <div className="columns">
        <Input
          label={t('The term starts')}
          hint={t('Any day of week 1.')}
          name="start"
          type="date"
          defaultValue={proposed.start_date}
          required
        />
        <Input
          label={t('Weeks')}
          name="weeks"
          type="number"
          min={1}
          defaultValue={proposed.weeks}
          required
        />
      </div>
    </Form>
  );
}
