import { CheckCheck, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useGet } from '../data/queries';
import { t } from '../i18n/i18n';
import { Button } from '../ui/buttons';
import { Loaded, Page } from '../ui/layout';
import { QuadrantList } from './quadrant-list';
import { inWorkingOrder, QUADRANTS, type Todo } from './quadrants';
import { TodoDragging } from './todo-dragging';
import { openTodoForm } from './todo-form';
import './todos.css';

/** A to-do becomes urgent with the passing of time, of which no event tells. */
const PROMOTION_CHECK_MS = 60_000;

function Quadrants({ todos }: { todos: Todo[] }): ReactNode {
  const ordered = todos.toSorted(inWorkingOrder);
  return (
    <TodoDragging>
      <div className="quadrants">
        {QUADRANTS.map((quadrant) => (
          <QuadrantList
            key={quadrant.number}
            quadrant={quadrant}
            todos={ordered.filter((todo) => todo.priority_group === quadrant.number)}
          />
        ))}
      </div>
    </TodoDragging>
  );
}

export default function TodosPage(): ReactNode {
  const query = useGet('/task/get', undefined, { refetchInterval: PROMOTION_CHECK_MS });
  const [showsCompleted, setShowsCompleted] = useState(false);
  return (
    <Page
      title={t('To-dos')}
      actions={
        <>
          <Button
            icon={CheckCheck}
            label={t('Show completed')}
            aria-pressed={showsCompleted}
            onClick={() => setShowsCompleted(!showsCompleted)}
          />
          <Button icon={Plus} tone="primary" onClick={() => openTodoForm()}>
            {t('New to-do')}
          </Button>
        </>
      }
    >
      <Loaded query={query} fallback={<Quadrants todos={[]} />}>
        {(todos) => (
          <Quadrants todos={todos.filter((todo) => showsCompleted || !todo.is_completed)} />
        )}
      </Loaded>
    </Page>
  );
}
