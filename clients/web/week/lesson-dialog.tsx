import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, type Lesson } from '../data/api';
import { useTerm } from '../data/term';
import { offerUndo, reportSaved } from '../history/undo';
import { t } from '../i18n/i18n';
import { longDate } from '../time/format';
import { ActionButton } from '../ui/buttons';
import { closeDialog, openDialog } from '../ui/dialog';
import { Checkbox, Input } from '../ui/fields';
import { type Entries, Form } from '../ui/form';

export function openLesson(lesson: Lesson, date: string): void {
  openDialog(lesson.name, <LessonForm lesson={lesson} date={date} />);
}

export function SectionFields({ first, last }: { first: number; last: number }): ReactNode {
  const limits = { type: 'number', min: 1, max: useTerm().sections.length, required: true };
  return (
    <>
      <Input label={t('First section')} name="first" defaultValue={first} {...limits} />
      <Input label={t('Last section')} name="last" defaultValue={last} {...limits} />
    </>
  );
}

function LessonForm({ lesson, date }: { lesson: Lesson; date: string }): ReactNode {
  const { event_id, course_id, name, start_section, end_section, location, embeddable } = lesson;

  async function save(entries: Entries): Promise<void> {
    const before = { date, start_section, end_section, location };
    const after = {
      date: entries.text('date'),
      start_section: entries.number('first'),
      end_section: entries.number('last'),
      location: entries.text('location'),
    };
    const results = [];
    // An untouched lesson must not count as edited: a new import would then leave it alone.
    if (JSON.stringify(before) !== JSON.stringify(after)) {
      results.push(await api.put('/course/lesson', { event_id, ...after }));
    }
    if (entries.flag('study') !== embeddable) {
      results.push(await api.put('/course', { course_id, is_allow_tasks: !embeddable }));
    }
    await reportSaved({ displaced: results.flatMap(({ displaced }) => displaced) });
  }

  async function cancel(): Promise<void> {
    await api.delete('/course/lesson', { event_id });
    closeDialog();
    await offerUndo(t('Cancelled this lesson of “{name}”.', { name }));
  }

  return (
    <Form
      submit={t('Save')}
      onSubmit={save}
      onDone={closeDialog}
      actions={
        <ActionButton icon={CalendarX} tone="quiet" action={cancel}>
          {t('Cancel this lesson')}
        </ActionButton>
      }
    >
      <p className="muted">
        {longDate(date)} · {lesson.start_time}–{lesson.end_time}
      </p>
      <div className="columns">
        <Input label={t('Date')} name="date" type="date" defaultValue={date} required />
        <Input label={t('Location')} name="location" defaultValue={location} />
      </div>
      <div className="columns">
        <SectionFields first={start_section} last={end_section} />
      </div>
      <Checkbox
        label={t('I can study during this course')}
        name="study"
        defaultChecked={embeddable}
      />
    </Form>
  );
}
