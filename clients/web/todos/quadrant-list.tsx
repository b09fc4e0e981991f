import { useDroppable } from '@dnd-kit/core';
import { Plus } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { api } from '../data/api';
import { useAction } from '../data/queries';
import { t } from '../i18n/i18n';
import { cssVariables } from '../ui/layout';
import { nameOf, type Quadrant, type Todo } from './quadrants';
import { TodoRow } from './todo-row';

/** Empties at once, so that a list can be typed without waiting. A failure puts the text back. */
function QuickAdd({ quadrant }: { quadrant: Quadrant }): ReactNode {
  const [typed, setTyped] = useState('');
  const { mutate } = useAction();

  function add(event: SyntheticEvent): void {
    event.preventDefault();
    const title = typed.trim();
    if (!title) return;
    setTyped('');
    mutate(async () => {
      try {
        await api.post('/task/create', { title, priority_group: quadrant.number });
      } catch (error) {
        setTyped((later) => `${title} ${later}`.trim());
        throw error;
      }
    });
  }

  return (
    <form className="quick-add" onSubmit={add}>
      <Plus aria-hidden />
      <input
        aria-label={t('Add to “{quadrant}”', { quadrant: nameOf(quadrant) })}
        placeholder={t('Add a to-do')}
        enterKeyHint="done"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </form>
  );
}

export function QuadrantList({
  quadrant,
  todos,
}: {
  quadrant: Quadrant;
  todos: Todo[];
}): ReactNode {
  const headingId = useId();
  const { setNodeRef, isOver } = useDroppable({ id: quadrant.number });
  return (
    <section
      ref={setNodeRef}
      className="quadrant tinted"
      aria-labelledby={headingId}
      style={cssVariables({ hue: quadrant.hue })}
      data-target={isOver}
    >
      <header>
        <span className="dot" />
        <h2 id={headingId}>{nameOf(quadrant)}</h2>
        <span className="muted">{todos.filter((todo) => !todo.is_completed).length || ''}</span>
        <small className="one-line">{t(quadrant.advice)}</small>
      </header>
      <div className="quadrant-body">
        <ul className="todos">
          {todos.map((todo) => (
            <TodoRow key={todo.id} todo={todo} />
          ))}
        </ul>
        <QuickAdd quadrant={quadrant} />
      </div>
    </section>
  );
}
