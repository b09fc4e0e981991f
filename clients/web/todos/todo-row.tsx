import type { DragEvent, ReactNode } from 'react';
import { api } from '../data/api';
import { change, useAction } from '../data/queries';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { addDays, wallClock } from '../time/dates';
import { dayName } from '../time/format';
import { useNow } from '../time/use-now';
import { showError, showToast } from '../ui/toasts';
import type { Todo } from './quadrants';
import { openTodoForm } from './todo-form';

/** The type under which a dragged to-do's id travels. */
export const DRAGGED_TODO = 'application/x-termwise-todo';

const reopen = ({ id }: Todo): Promise<unknown> => api.put('/task/undo-complete', { task_id: id });

async function complete(todo: Todo): Promise<void> {
  await api.put('/task/complete', { task_id: todo.id });
  showToast(t('Completed “{title}”', { title: todo.title }), {
    action: { label: t('Undo'), run: () => void change(() => reopen(todo)).catch(showError) },
  });
}

function Deadline({ at, isOpen }: { at: string; isOpen: boolean }): ReactNode {
  const now = useNow();
  const { date, time } = wallClock(at, useTerm().time_zone);
  const nearDays = { [now.date]: t('Today'), [addDays(now.date, 1)]: t('Tomorrow') };
  const when = `${nearDays[date] ?? dayName(date)} ${time}`;
  const isOverdue = isOpen && date + time < now.date + now.time;
  return (
    <time className="todo-deadline" dateTime={at} data-pressing={isOpen && date <= now.date}>
      {isOverdue ? t('Overdue: {when}', { when }) : when}
    </time>
  );
}

export function TodoRow({ todo }: { todo: Todo }): ReactNode {
  const { mutate, isPending } = useAction();
  const toggle = (): Promise<unknown> => (todo.is_completed ? reopen(todo) : complete(todo));
  const startDrag = ({ dataTransfer }: DragEvent): void => {
    dataTransfer.setData(DRAGGED_TODO, String(todo.id));
    dataTransfer.effectAllowed = 'move';
  };
  return (
    <li className="todo" data-done={todo.is_completed} draggable onDragStart={startDrag}>
      <input
        type="checkbox"
        aria-label={todo.title}
        checked={todo.is_completed}
        aria-busy={isPending}
        onChange={() => !isPending && mutate(toggle)}
      />
      <button type="button" aria-haspopup="dialog" onClick={() => openTodoForm(todo)}>
        <span className="todo-title">{todo.title || t('Untitled')}</span>
        {todo.deadline_at && <Deadline at={todo.deadline_at} isOpen={!todo.is_completed} />}
      </button>
    </li>
  );
}
