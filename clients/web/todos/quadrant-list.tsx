import { Plus } from 'lucide-react';
import { type DragEvent, type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { api } from '../data/api';
import { useAction } from '../data/queries';
import { t } from '../i18n/i18n';
import { cssVariables } from '../ui/layout';
import type { Quadrant, Todo } from './quadrants';
import { DRAGGED_TODO, TodoRow } from './todo-row';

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
        aria-label={t('Add to “{quadrant}”', { quadrant: t(quadrant.name) })}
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
  const [isTarget, setIsTarget] = useState(false);
  const { mutate } = useAction();

  function offerPlace(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(DRAGGED_TODO)) return;
    event.preventDefault();
    setIsTarget(true);
  }

  function take(event: DragEvent): void {
    setIsTarget(false);
    const task_id = Number(event.dataTransfer.getData(DRAGGED_TODO));
    if (!task_id) return;
    event.preventDefault();
    mutate(() => api.put('/task/update', { task_id, priority_group: quadrant.number }));
  }

  return (
    <section
      className="quadrant tinted"
      aria-labelledby={headingId}
      style={cssVariables({ hue: quadrant.hue })}
      data-target={isTarget}
      onDragOver={offerPlace}
      onDragLeave={() => setIsTarget(false)}
      onDrop={take}
    >
      <header>
        <span className="dot" />
        <h2 id={headingId}>{t(quadrant.name)}</h2>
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
