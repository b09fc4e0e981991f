import { useDraggable } from '@dnd-kit/core';
import type { ReactNode } from 'react';
import { markTodo } from '../data/marks';
import { showUndoable, useAction } from '../data/queries';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { timeName } from '../time/clock';
import { addDays, wallClock } from '../time/dates';
import { dayName } from '../time/format';
import { useNow } from '../time/use-now';
import type { Todo } from './quadrants';
import { openTodoForm } from './todo-form';

async function complete({ id, title }: Todo): Promise<void> {
  await markTodo(id, true);
  showUndoable(t('Completed “{title}”', { title }), () => markTodo(id, false));
}

function Deadline({ at, isOpen }: { at: string; isOpen: boolean }): ReactNode {
  const now = useNow();
  const { date, time } = wallClock(at, useTerm().time_zone);
  const nearDays = { [now.date]: t('Today'), [addDays(now.date, 1)]: t('Tomorrow') };
  const when = `${nearDays[date] ?? dayName(date)} ${timeName(time)}`;
  const isOverdue = isOpen && date + time < now.date + now.time;
  return (
    <time className="todo-deadline" dateTime={at} data-pressing={isOpen && date <= now.date}>
      {isOverdue ? t('Overdue: {when}', { when }) : when}
    </time>
  );
}

export function TodoRow({ todo }: { todo: Todo }): ReactNode {
  const { mutate, isPending } = useAction();
  const toggle = (): Promise<unknown> =>
    todo.is_completed ? markTodo(todo.id, false) : complete(todo);
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: todo.id, data: todo });
  return (
    <li
      className="todo"
      data-done={todo.is_completed}
      ref={setNodeRef}
      data-held={isDragging}
      {...listeners}
    >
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
