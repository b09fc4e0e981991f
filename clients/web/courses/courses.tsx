import { Pencil, Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { goTo } from '../app/route';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { Button } from '../ui/buttons';
import { Card, Entry } from '../ui/layout';
import { openCourseForm } from './course-form';
import { describeMeeting, meetingsOf } from './meetings';

export function Courses(): ReactNode {
  const term = useTerm();
  const courses = useGet('/course/list').data?.courses ?? [];
  const actions = (
    <div className="row">
      <Button icon={Upload} onClick={() => goTo('start')}>
        {t('Import')}
      </Button>
      <Button icon={Plus} onClick={() => openCourseForm(term)}>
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
            actions={
              <Button
                icon={Pencil}
                label={t('Edit “{name}”', { name: course.course_name })}
                onClick={() => openCourseForm(term, course.id)}
              />
            }
          >
            {meetingsOf(course).map((meeting, index) => (
              <div key={index}>
                <small>{describeMeeting(meeting, term.weeks, term.has_sections)}</small>
              </div>
            ))}
          </Entry>
        ))}
      </ul>
    </Card>
  );
}
