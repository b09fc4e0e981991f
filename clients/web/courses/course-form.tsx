import { Plus, RotateCcw, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BodyOf, DataOf } from '#client/routes';
import { api, type Term } from '../data/api';
import { useGet } from '../data/queries';
import { withUndo } from '../history/undo';
import { listOf, t } from '../i18n/i18n';
import { clockRange, dayName } from '../time/format';
import { useNow } from '../time/use-now';
import { ActionButton, Button } from '../ui/buttons';
import { DialogForm, openDialog } from '../ui/dialog';
import { Checkbox, Input } from '../ui/fields';
import type { Entries } from '../ui/form';
import { Entry, Loaded } from '../ui/layout';
import { arrangementsIn, MeetingFields } from './meeting-fields';
import { type Course, type Meeting, meetingsOf } from './meetings';

export function openCourseForm(term: Term, courseId?: number): void {
  if (courseId) openDialog(t('Edit the course'), <StoredCourse term={term} id={courseId} />);
  else openDialog(t('Add a course'), <CourseForm term={term} />);
}

function courseIn(entries: Entries, term: Term): BodyOf<'post', '/course'> {
  return {
    course_name: entries.text('course_name'),
    is_allow_tasks: entries.flag('is_allow_tasks'),
    arrangements: entries.all('meeting').flatMap((prefix) => arrangementsIn(entries, prefix, term)),
  };
}

function savedText(saved: DataOf<'put', '/course'>): string {
  const overlaps =
    saved.clashes.length > 0 && t('It overlaps {names}.', { names: listOf(saved.clashes) });
  return [t('Saved.'), overlaps].filter(Boolean).join(' ');
}

function Meetings({ stored, term }: { stored: Meeting[]; term: Term }): ReactNode {
  const [ids, setIds] = useState(stored.length > 0 ? [...stored.keys()] : [0]);
  const add = (): void => setIds([...ids, Math.max(stored.length, ...ids) + 1]);
  return (
    <>
      {ids.map((id, index) => (
        <fieldset
          key={id}
          className="form-group"
          aria-label={t('Meeting {number}', { number: index + 1 })}
        >
          <input type="hidden" name="meeting" value={`meeting${id}.`} />
          <MeetingFields prefix={`meeting${id}.`} meeting={stored[id]} term={term} />
          {ids.length > 1 && (
            <Button
              icon={X}
              label={t('Remove this meeting')}
              onClick={() => setIds(ids.filter((other) => other !== id))}
            />
          )}
        </fieldset>
      ))}
      <div>
        <Button icon={Plus} onClick={add}>
          {t('Add another meeting')}
        </Button>
      </div>
    </>
  );
}

function askToDelete({ id: course_id, course_name: name }: Course, hasBegun: boolean): void {
  const remove = async (entries: Entries): Promise<void> => {
    const query = { course_id, keep_past: entries.flag('keep_past') };
    await withUndo(() => api.delete('/course', query), t('Deleted “{title}”', { title: name }));
  };
  openDialog(
    t('Delete “{name}”?', { name }),
    <DialogForm danger submit={t('Delete')} onSubmit={remove}>
      <p>{t('Its lessons leave the calendar. You can undo this.')}</p>
      {hasBegun && (
        <Checkbox label={t('Keep the lessons before today')} name="keep_past" defaultChecked />
      )}
    </DialogForm>,
  );
}

function CourseForm({ term, course }: { term: Term; course?: Course }): ReactNode {
  const today = useNow().date;
  const hasBegun = course?.lessons.some(({ date }) => date < today) ?? false;
  // As they were on opening, so that a change made elsewhere does not shift the rows.
  const [meetings] = useState(course ? meetingsOf(course) : []);

  function save(entries: Entries): Promise<DataOf<'put', '/course'>> {
    if (!course) return api.post('/course', courseIn(entries, term));
    const { is_allow_tasks, course_name, arrangements } = entries.changed((each) =>
      courseIn(each, term),
    );
    const changes = { course_name, arrangements, is_allow_tasks: is_allow_tasks ?? undefined };
    return api.put('/course', {
      course_id: course.id,
      ...changes,
      rewrite_past: entries.flag('rewrite_past'),
    });
  }

  return (
    <DialogForm
      submit={course ? t('Save') : t('Add')}
      onSubmit={(entries) => withUndo(() => save(entries), savedText)}
      actions={
        course && (
          <Button icon={Trash2} tone="quiet" onClick={() => askToDelete(course, hasBegun)}>
            {t('Delete')}
          </Button>
        )
      }
    >
      <Input label={t('Name')} name="course_name" defaultValue={course?.course_name} required />
      {(!course || meetings.length > 0) && <Meetings stored={meetings} term={term} />}
      <Checkbox
        label={t('I can study during this course')}
        name="is_allow_tasks"
        defaultChecked={course?.is_allow_tasks}
      />
      {hasBegun && (
        <Checkbox label={t('Also change the lessons before today')} name="rewrite_past" />
      )}
    </DialogForm>
  );
}

function ChangedLessons({ lessons }: Course): ReactNode {
  const changed = lessons.filter(({ is_edited }) => is_edited);
  if (changed.length === 0) return null;
  const restore = (event_id: number): Promise<void> =>
    withUndo(() => api.put('/course/lesson', { event_id, restore: true }));
  return (
    <details>
      <summary>
        {t('{count|lesson was|lessons were} changed or cancelled', { count: changed.length })}
      </summary>
      <ul className="list">
        {changed.map((lesson) => (
          <Entry
            key={lesson.event_id}
            title={`${dayName(lesson.date)} ${clockRange(lesson)}`}
            hint={lesson.status === 'cancelled' ? t('Cancelled') : lesson.location}
            actions={
              <ActionButton icon={RotateCcw} action={() => restore(lesson.event_id)}>
                {t('Restore')}
              </ActionButton>
            }
          />
        ))}
      </ul>
    </details>
  );
}

function StoredCourse({ term, id }: { term: Term; id: number }): ReactNode {
  return (
    <Loaded query={useGet('/course/list', { term_id: term.id }, { gcTime: 0 })}>
      {({ courses }) => {
        const course = courses.find((one) => one.id === id);
        if (!course) return <p>{t('This course no longer exists.')}</p>;
        return (
          <>
            <CourseForm term={term} course={course} />
            <ChangedLessons {...course} />
          </>
        );
      }}
    </Loaded>
  );
}
