import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BodyOf, DataOf } from '#client/routes';
import { api } from '../data/api';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { offerUndo } from '../history/undo';
import { t } from '../i18n/i18n';
import { replan } from '../planning/draft';
import { addDays, clamp } from '../time/dates';
import { useNow } from '../time/use-now';
import { ActionButton } from '../ui/buttons';
import { closeDialog, openDialog } from '../ui/dialog';
import { Checkbox, Input, Select, TextArea } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import { Loaded } from '../ui/layout';
import { showError } from '../ui/toasts';
import { itemsFromList } from './item-list';

type Goal = DataOf<'get', '/task-class/get'>;
type GoalInput = BodyOf<'post', '/task-class/add'>;

const USUAL_SECTIONS = 2;
const USUAL_DAYS = 28;

export function openGoalForm(id?: number): void {
  if (id) openDialog(t('Edit the goal'), <StoredGoal id={id} />);
  else openDialog(t('Add a goal'), <NewGoal />);
}

export function GoalFields({ goal }: { goal?: Goal }): ReactNode {
  const { start_date, end_date, sections } = useTerm();
  const first = clamp(useNow().date, start_date, end_date);
  const last = clamp(addDays(first, USUAL_DAYS), start_date, end_date);
  return (
    <>
      <Input
        label={t('What are you revising?')}
        name="name"
        defaultValue={goal?.name}
        placeholder={t('Such as Linear algebra')}
        required
      />
      <TextArea
        label={t('Chapters')}
        hint={t('One on each line, in order. Each becomes an item in your week.')}
        name="items"
        rows={6}
        defaultValue={goal?.items.map(({ content }) => content).join('\n')}
        required
      />
      <div className="columns">
        <Input
          label={t('Not before')}
          name="from"
          type="date"
          defaultValue={goal?.start_date.slice(0, 10) ?? first}
          required
        />
        <Input
          label={t('Finish by')}
          name="to"
          type="date"
          defaultValue={goal?.end_date.slice(0, 10) ?? last}
          required
        />
      </div>
      <div className="columns">
        <Input
          label={t('Sections per new item')}
          name="sections"
          type="number"
          min={1}
          max={sections.length}
          defaultValue={goal?.items.at(-1)?.duration ?? USUAL_SECTIONS}
          required
        />
        <Select
          label={t('Pace')}
          name="pace"
          defaultValue={goal?.config.strategy}
          options={[
            ['steady', t('Spread out')],
            ['rapid', t('As early as possible')],
          ]}
        />
      </div>
      <Checkbox
        label={t('Also in courses that I can study during')}
        name="guest"
        defaultChecked={goal?.config.allow_filler_course ?? true}
      />
    </>
  );
}

function goalOf(entries: Entries, before?: Goal): GoalInput {
  const items = itemsFromList(entries.raw('items'), entries.number('sections'), before?.items);
  if (items.length === 0) throw new Error(t('List at least one chapter.'));
  return {
    name: entries.text('name'),
    start_date: entries.text('from'),
    end_date: entries.text('to'),
    mode: before?.mode ?? 'auto',
    config: {
      ...before?.config,
      total_slots: items.reduce((sum, { duration }) => sum + duration, 0),
      strategy: entries.text('pace') === 'rapid' ? 'rapid' : 'steady',
      allow_filler_course: entries.flag('guest'),
    },
    items,
  };
}

export async function addAndPlan(entries: Entries): Promise<void> {
  await api.post('/task-class/add', goalOf(entries));
  // The goal is stored, so a failure to plan must not invite a second submission.
  await replan().catch(showError);
}

function NewGoal(): ReactNode {
  return (
    <Form submit={t('Add and plan')} onSubmit={addAndPlan} onDone={closeDialog}>
      <GoalFields />
    </Form>
  );
}

function StoredGoal({ id }: { id: number }): ReactNode {
  const query = { task_class_id: id };

  async function remove({ name }: Goal): Promise<void> {
    await api.delete('/task-class/delete-class', query);
    closeDialog();
    await offerUndo(t('Deleted “{title}”', { title: name }));
  }

  // Never from the cache: saving would write its outdated fields back.
  return (
    <Loaded query={useGet('/task-class/get', query, { gcTime: 0 })}>
      {(goal) => (
        <Form
          submit={t('Save')}
          onSubmit={async (entries) => {
            await api.put('/task-class/update', goalOf(entries, goal), query);
            await offerUndo(t('Saved.'));
          }}
          onDone={closeDialog}
          actions={
            <ActionButton icon={Trash2} tone="quiet" action={() => remove(goal)}>
              {t('Delete')}
            </ActionButton>
          }
        >
          <GoalFields goal={goal} />
        </Form>
      )}
    </Loaded>
  );
}
