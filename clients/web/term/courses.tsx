import { Plus, Trash2, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DataOf } from '#client/routes';
import { goTo } from '../app/route';
import { api } from '../data/api';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { offerUndo } from '../history/undo';
import { listOf, t } from '../i18n/i18n';
import { WEEKDAYS } from '../time/dates';
import { sectionRange, weekdayName } from '../time/format';
import { ActionButton, Button } from '../ui/buttons';
import { closeDialog, openDialog } from '../ui/dialog';
import { Input, Select } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import { Card, Entry } from '../ui/layout';
import { SectionFields } from '../week/lesson-dialog';

type Course = DataOf<'get', '/course/list'>['courses'][number];

function addCourse(entries: Entries): Promise<unknown> {
  const arrangement = {
    day_of_week: entries.number('day'),
    start_section: entries.number('first'),
    end_section: entries.number('last'),
    start_week: entries.number('from'),
    end_week: entries.number('to'),
    week_type: entries.text('weeks'),
  };
  const course = { course_name: entries.text('name'), location: entries.text('location') };
  return api.post('/course/import', { courses: [{ ...course, arrangements: [arrangement] }] });
}

function CourseForm(): ReactNode {
  const { weeks } = useTerm();
  const limits = { type: 'number', min: 1, max: weeks, required: true };
  return (
    <Form submit={t('Add')} onSubmit={addCourse} onDone={closeDialog}>
      <div className="columns">
        <Input label={t('Name')} name="name" required />
        <Input label={t('Location')} name="location" />
      </div>
      <div className="columns">
        <Select
          label={t('Weekday')}
          name="day"
          options={WEEKDAYS.map((day) => [day, weekdayName(day)])}
        />
        <SectionFields first={1} last={2} />
      </div>
      <div className="columns">
        <Select
          label={t('Meets')}
          name="weeks"
          options={[
            ['all', t('Every week')],
            ['odd', t('In odd weeks')],
            ['even', t('In even weeks')],
          ]}
        />
        <Input label={t('From week')} name="from" defaultValue={1} {...limits} />
        <Input label={t('To week')} name="to" defaultValue={weeks} {...limits} />
      </div>
    </Form>
  );
}

function meetingsOf({ lessons }: Course): string {
  const usual = lessons.filter(({ status }) => status === 'held');
  const times = usual.map(
    (lesson) =>
      `${weekdayName(lesson.day_of_week)} ${sectionRange(lesson.start_section, lesson.end_section)}`,
  );
  return listOf([...new Set(times)]);
}

async function remove({ id, course_name }: Course): Promise<void> {
  await api.delete('/course', { course_id: id });
  await offerUndo(t('Deleted “{title}”', { title: course_name }));
}

export function Courses(): ReactNode {
  const courses = useGet('/course/list').data?.courses ?? [];
  const actions = (
    <div className="row">
      <Button icon={Upload} onClick={() => goTo('start')}>
        {t('Import')}
      </Button>
      <Button icon={Plus} onClick={() => openDialog(t('Add a course'), <CourseForm />)}>
        {t('Add a course')}
      </Button>
    </div>
  );
  return (
    <Card title={t('Courses')} actions={actions}>
      <ul className="list">
        {courses.map((course) => (
          <Entry
            key={course.id}
            title={course.course_name}
            hint={meetingsOf(course)}
            actions={
              <ActionButton
                icon={Trash2}
                label={t('Delete “{name}”', { name: course.course_name })}
                action={() => remove(course)}
              />
            }
          />
        ))}
      </ul>
    </Card>
  );
}
