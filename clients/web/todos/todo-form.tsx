import type { ReactNode } from 'react';
import type { BodyOf } from '#client/routes';
import { api } from '../data/api';
import { showUndoable } from '../data/queries';
import { useTerm } from '../data/term';
import { FieldError } from '../i18n/errors';
import { t } from '../i18n/i18n';
import { replan } from '../planning/draft';
import { LengthFields, lengthIn } from '../term/forms/common-fields';
import { instantAt, wallClock } from '../time/dates';
import { closeDialog, DialogForm, openDialog } from '../ui/dialog';
import { Input, Select } from '../ui/fields';
import type { Entries } from '../ui/form';
import { showError, showToast } from '../ui/toasts';
import { nameOf, QUADRANTS, type Todo } from './quadrants';

const USUAL_QUADRANT = 2;

export function openTodoForm(todo?: Todo): void {
  openDialog(todo ? t('Edit to-do') : t('New to-do'), <TodoForm todo={todo} />);
}

async function remove({ id: task_id, title }: Todo): Promise<void> {
  await api.delete('/task/delete', { task_id });
  closeDialog();
  showUndoable(t('Deleted “{title}”', { title }), () => api.put('/task/undo-delete', { task_id }));
}

function TodoForm({ todo }: { todo?: Todo }): ReactNode {
  const { time_zone } = useTerm();

  const shown = (instant?: string | null): string => {
    if (!instant) return '';
    const { date, time } = wallClock(instant, time_zone);
    return `${date}T${time}`;
  };

  function fieldsOf(entries: Entries): BodyOf<'post', '/task/create'> {
    const instantIn = (name: string): string | null =>
      entries.text(name) ? instantAt(entries.text(name), time_zone) : null;
    return {
      title: entries.text('title'),
      priority_group: entries.number('priority_group'),
      deadline_at: instantIn('deadline_at'),
      urgency_threshold_at: instantIn('urgency_threshold_at'),
    };
  }

  async function save(entries: Entries): Promise<void> {
    const fields = fieldsOf(entries);
    const changed = entries.changed(fieldsOf);
    if (fields.deadline_at && (changed.urgency_threshold_at ?? '') > fields.deadline_at)
      throw new FieldError('urgency_threshold_at', t('Choose a time before the deadline.'));
    const minutes = lengthIn(entries);
    const saved = await (todo
      ? api.put('/task/update', { task_id: todo.id, ...changed, minutes })
      : api.post('/task/create', { ...fields, minutes }));
    if (!saved.task_class_id) return;
    showToast(t('“{title}” is now an assignment, on the Term page.', { title: saved.title }));
    await replan().catch(showError);
  }

  return (
    <DialogForm onSubmit={save} onDelete={todo && (() => remove(todo))}>
      <Input label={t('Title')} name="title" defaultValue={todo?.title} required />
      <Select
        label={t('Quadrant')}
        name="priority_group"
        defaultValue={todo?.priority_group ?? USUAL_QUADRANT}
        options={QUADRANTS.map((quadrant) => [quadrant.number, nameOf(quadrant)])}
      />
      <Input
        label={t('Deadline')}
        name="deadline_at"
        type="datetime-local"
        defaultValue={shown(todo?.deadline_at)}
      />
      <LengthFields label={t('Plan time for it (optional)')} />
      <Input
        label={t('Becomes urgent')}
        hint={t(
          'At that time it moves to “Important and urgent”, or if it is minor, to “Quick and minor”.',
        )}
        name="urgency_threshold_at"
        type="datetime-local"
        defaultValue={shown(todo?.urgency_threshold_at)}
      />
    </DialogForm>
  );
}
