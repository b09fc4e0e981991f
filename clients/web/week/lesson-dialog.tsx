import { CalendarX, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTermOn } from '../data/agenda';
import { sectionsOn } from '../time/bells';
import { api, type Lesson } from '../data/api';
import { withUndo } from '../history/undo';
import { t } from '../i18n/i18n';
import { openCourseForm } from '../courses/course-form';
import { clockRange, longDate } from '../time/format';
import { givenTimeOf, TimeFields } from '../time/time-fields';
import { ActionButton, Button } from '../ui/buttons';
import { closeDialog, DialogForm, openDialog } from '../ui/dialog';
import { Input } from '../ui/fields';
import type { Entries } from '../ui/form';

export function openLesson(lesson: Lesson, date: string): void {
  openDialog(lesson.name, <LessonForm lesson={lesson} date={date} />);
}

function LessonForm({ lesson, date }: { lesson: Lesson; date: string }): ReactNode {
  const { event_id, course_id, name } = lesson;
  const term = useTermOn(date);

  async function save(entries: Entries): Promise<void> {
    const { time, ...rest } = entries.changed((each) => ({
      date: each.text('date'),
      location: each.text('location'),
      time: givenTimeOf(each),
    }));
    const changes = { ...rest, ...time };
    // An untouched lesson must not count as edited: a new import would then leave it alone.
    if (Object.keys(changes).length > 0)
      await withUndo(() => api.put('/course/lesson', { event_id, ...changes }));
  }

  async function cancel(): Promise<void> {
    await withUndo(
      () => api.delete('/course/lesson', { event_id }).then(closeDialog),
      t('Cancelled this lesson of “{name}”.', { name }),
    );
  }

  return (
    <DialogForm
      onSubmit={save}
      actions={
        <>
          <Button icon={Pencil} tone="quiet" onClick={() => openCourseForm(term, course_id)}>
            {t('Edit the course')}
          </Button>
          <ActionButton icon={CalendarX} tone="quiet" action={cancel}>
            {t('Cancel this lesson')}
          </ActionButton>
        </>
      }
    >
      <p className="muted">
        {longDate(date)} · {clockRange(lesson)}
      </p>
      <div className="columns">
        <Input label={t('Date')} name="date" type="date" defaultValue={date} required />
        <Input label={t('Location')} name="location" defaultValue={lesson.location} />
      </div>
      <TimeFields time={lesson} sections={sectionsOn(term, date)} byClock={lesson.by_clock} />
    </DialogForm>
  );
}
