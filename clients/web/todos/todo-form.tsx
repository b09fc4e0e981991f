import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../data/api';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { instantAt, wallClock } from '../time/dates';
import { Button } from '../ui/buttons';
import { closeDialog, confirmDeletion, openDialog } from '../ui/dialog';
import { Input, Select } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import { QUADRANTS, type Todo } from './quadrants';

const USUAL_QUADRANT = 2;

export function openTodoForm(todo?: Todo): void {
  openDialog(todo ? t('Edit to-do') : t('New to-do'), <TodoForm todo={todo} />);
}

function askToDelete({ id, title }: Todo): void {
  confirmDeletion(t('Delete this to-do?'), title, () =>
    api.delete('/task/delete', { task_id: id }),
  );
}

function TodoForm({ todo }: { todo?: Todo }): ReactNode {
  const { time_zone } = useTerm();

  const shown = (instant?: string | null): string => {
    if (!instant) return '';
    const { date, time } = wallClock(instant, time_zone);
    return `${date}T${time}`;
  };

  function save(entries: Entries): Promise<unknown> {
    const instantIn = (name: string): string | null =>
      entries.text(name) ? instantAt(entries.text(name), time_zone) : null;
    const fields = {
      title: entries.text('title'),
      priority_group: entries.number('quadrant'),
      deadline_at: instantIn('deadline'),
    };
    // Sent again, a threshold that has passed would overrule the chosen quadrant.
    const keepsThreshold = entries.text('urgent') === shown(todo?.urgency_threshold_at);
    const threshold = keepsThreshold ? {} : { urgency_threshold_at: instantIn('urgent') };
    return todo
      ? api.put('/task/update', { task_id: todo.id, ...fields, ...threshold })
      : api.post('/task/create', { ...fields, ...threshold });
  }

  return (
    <Form
      submit={t('Save')}
      onSubmit={save}
      onDone={closeDialog}
      actions={
        todo && (
          <Button icon={Trash2} tone="quiet" onClick={() => askToDelete(todo)}>
            {t('Delete')}
          </Button>
        )
      }
    >
      <Input label={t('Title')} name="title" defaultValue={todo?.title} required pattern=".*\S.*" />
      <Select
        label={t('Quadrant')}
        name="quadrant"
        defaultValue={todo?.priority_group ?? USUAL_QUADRANT}
        options={QUADRANTS.map(({ number, name }) => [number, t(name)])}
      />
      <Input
        label={t('Deadline')}
        name="deadline"
        type="datetime-local"
        defaultValue={shown(todo?.deadline_at)}
      />
      <Input
        label={t('Becomes urgent')}
        hint={t(
          'At that time it moves to “Important and urgent”, or if it is minor, to “Quick and minor”.',
        )}
        name="urgent"
        type="datetime-local"
        defaultValue={shown(todo?.urgency_threshold_at)}
      />
    </Form>
  );
}
