import { Plus, Target } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useGet } from '../data/queries';
import { t } from '../i18n/i18n';
import { Button } from '../ui/buttons';
import { Card, Empty, Loaded } from '../ui/layout';
import { type GoalSummary, nextDueOf, nextRoundOf } from './goal';
import { openGoalForm } from './goal-form';
import { GoalRow } from './goal-row';

function Unfinished({ goals }: { goals: GoalSummary[] }): ReactNode {
  const slack = useGet('/planning/slack').data?.classes;
  if (goals.length === 0) {
    return (
      <Empty
        icon={Target}
        title={t('Nothing to do yet')}
        hint={t('Add an assignment, an exam or a habit, and Termwise finds the time.')}
      />
    );
  }
  const assumed = goals.filter((goal) => goal.length_assumed && nextRoundOf(goal));
  // The first of a family asks for the length of all.
  const unmeasuredWith = (goal: GoalSummary): number => {
    const family = assumed.filter((other) => other.family === goal.family);
    return family[0] === goal ? family.length : 0;
  };
  return (
    <ul className="list">
      {goals.map((goal) => (
        <GoalRow
          key={goal.id}
          goal={goal}
          slack={slack?.find(({ task_class_id }) => task_class_id === goal.id)}
          unmeasured={unmeasuredWith(goal)}
        />
      ))}
    </ul>
  );
}

function Finished({ goals }: { goals: GoalSummary[] }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details
      hidden={goals.length === 0}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary>{t('Finished ({count})', { count: goals.length })}</summary>
      <ul className="list finished-goals">
        {isOpen && goals.map((goal) => <GoalRow key={goal.id} goal={goal} />)}
      </ul>
    </details>
  );
}

export function GoalList(): ReactNode {
  return (
    <Card
      title={t('Goals')}
      hint={t('By deadline, each with the time that is free for it.')}
      actions={
        <Button icon={Plus} onClick={() => openGoalForm()}>
          {t('Add a goal')}
        </Button>
      }
    >
      <Loaded query={useGet('/task-class/list')}>
        {({ task_classes }) => {
          const goals = (task_classes ?? []).toSorted((a, b) => nextDueOf(a) - nextDueOf(b));
          return (
            <>
              <Unfinished goals={goals.filter(({ finished }) => !finished)} />
              <Finished goals={goals.filter(({ finished }) => finished).reverse()} />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
