import { Plus, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStudyItems, useTermAgenda } from '../data/agenda';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { dateRange } from '../time/format';
import { Button } from '../ui/buttons';
import { Card, Empty, Loaded, Page } from '../ui/layout';
import { Courses } from '../courses/courses';
import { openGoalForm } from './goal-form';
import { GoalRow } from './goal-row';
import { TermLoad } from './term-load';
import './term.css';

function Goals(): ReactNode {
  const items = useStudyItems();
  const slack = useGet('/planning/slack').data?.classes;
  return (
    <Card
      title={t('Goals')}
      actions={
        <Button icon={Plus} onClick={() => openGoalForm()}>
          {t('Add a goal')}
        </Button>
      }
    >
      <Loaded query={useGet('/task-class/list')}>
        {({ task_classes }) =>
          task_classes?.length ? (
            <ul className="list">
              {task_classes.map((goal) => (
                <GoalRow
                  key={goal.id}
                  goal={goal}
                  items={items.filter(({ task_class_id }) => task_class_id === goal.id)}
                  slack={slack?.find(({ task_class_id }) => task_class_id === goal.id)}
                />
              ))}
            </ul>
          ) : (
            <Empty
              icon={Target}
              title={t('No goals yet')}
              hint={t('Add something to revise, and Termwise finds the time.')}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

export default function TermPage(): ReactNode {
  const { name, start_date, end_date } = useTerm();
  return (
    <Page title={name || t('Term')} hint={dateRange(start_date, end_date)}>
      <Goals />
      <Card
        title={t('Load')}
        hint={t('A bar for each day: lessons in grey, study in its goal’s colour.')}
      >
        <Loaded query={useTermAgenda()}>{({ days }) => <TermLoad days={days} />}</Loaded>
      </Card>
      <Courses />
    </Page>
  );
}
