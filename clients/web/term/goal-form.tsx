import type { ReactNode } from 'react';
import { api } from '../data/api';
import { useGet } from '../data/queries';
import { keptStore, useStore } from '../data/store';
import { useTerm } from '../data/term';
import { withUndo } from '../history/undo';
import { t } from '../i18n/i18n';
import { replan } from '../planning/draft';
import { closeDialog, DialogForm, openDialog } from '../ui/dialog';
import { type Entries, Form } from '../ui/form';
import { Loaded, Loading } from '../ui/layout';
import { showError } from '../ui/toasts';
import { assignmentForm } from './forms/assignment-form';
import { chaptersForm } from './forms/chapters-form';
import type { KindForm } from './forms/common-fields';
import { addDeadlines, DeadlineListFields } from './forms/deadline-list';
import { examForm } from './forms/exam-form';
import { habitForm } from './forms/habit-form';
import { pastedTopicsIn, storedTopicsIn } from './forms/topic-fields';
import { type Goal, type GoalChanges, KIND_NAMES } from './goal';

const FORMS: Record<Goal['kind'], KindForm> = {
  assignment: assignmentForm,
  exam: examForm,
  habit: habitForm,
  chapters: chaptersForm,
};
const CHOICE_NAMES = { ...KIND_NAMES, deadlines: 'List of deadlines' } as const;
type Choice = keyof typeof CHOICE_NAMES;

export function openGoalForm(id?: number): void {
  if (id) openDialog(t('Edit the goal'), <StoredGoal id={id} />);
  else openDialog(t('Add a goal'), <NewGoal submit={t('Add and plan')} onDone={closeDialog} />);
}

async function withPastedTopics(entries: Entries, fields: GoalChanges): Promise<GoalChanges> {
  const pasted = await pastedTopicsIn(entries);
  return pasted.length > 0 ? { ...fields, items: [...storedTopicsIn(entries), ...pasted] } : fields;
}

const lastChoice = keptStore<Choice>(sessionStorage, 'goal-kind', 'assignment');

interface NewGoalProps {
  submit: string;
  onDone: () => void;
  /** What is typed outlasts a reload. */
  isKept?: boolean;
}

export function NewGoal({ submit, onDone, isKept }: NewGoalProps): ReactNode {
  const choice = useStore(lastChoice);
  const { time_zone } = useTerm();
  const Fields = choice === 'deadlines' ? DeadlineListFields : FORMS[choice].Fields;

  async function addAndPlan(entries: Entries): Promise<void> {
    if (choice === 'deadlines') await addDeadlines(entries);
    else {
      const fields = await withPastedTopics(entries, FORMS[choice].read(entries, time_zone));
      await api.post('/task-class/add', { ...fields, kind: choice, name: entries.text('name') });
    }
    // The goal is stored, so a failure to plan must not invite a second submission.
    await replan().catch(showError);
  }

  return (
    <div className="stack">
      <fieldset className="choices">
        <legend className="visually-hidden">{t('Kind of goal')}</legend>
        {Object.entries(CHOICE_NAMES).map(([value, name]) => (
          <label key={value}>
            <input
              type="radio"
              name="kind"
              checked={value === choice}
              onChange={() => lastChoice.set(value as Choice)}
            />
            {t(name)}
          </label>
        ))}
      </fieldset>
      <Form
        key={choice}
        keptAs={isKept ? `goal-${choice}` : undefined}
        submit={submit}
        onSubmit={addAndPlan}
        onDone={onDone}
      >
        <Fields />
      </Form>
    </div>
  );
}

function GoalEditor({ goal }: { goal: Goal }): ReactNode {
  const { time_zone } = useTerm();
  const { Fields, read } = FORMS[goal.kind];
  const query = { task_class_id: goal.id };

  async function save(entries: Entries): Promise<void> {
    const changes = await withPastedTopics(
      entries,
      entries.changed((some) => read(some, time_zone)),
    );
    if (changes.config) changes.config = { ...goal.config, ...changes.config };
    if (goal.family && (changes.minutes ?? entries.flag('for_similar'))) {
      changes.minutes = read(entries, time_zone).minutes;
      changes.for_similar = entries.flag('for_similar');
    }
    if (Object.keys(changes).length === 0) return;
    await withUndo(() => api.put('/task-class/update', changes, query));
  }

  async function remove(): Promise<void> {
    await withUndo(
      () => api.delete('/task-class/delete-class', query).then(closeDialog),
      t('Deleted “{title}”', { title: goal.name }),
    );
  }

  return (
    <DialogForm onSubmit={save} onDelete={remove}>
      <Fields goal={goal} />
    </DialogForm>
  );
}

function StoredGoal({ id }: { id: number }): ReactNode {
  // Never from the cache: the form would open with fields that have changed since.
  const query = useGet('/task-class/get', { task_class_id: id }, { gcTime: 0, staleTime: 0 });
  return query.isFetchedAfterMount ? (
    <Loaded query={query}>{(goal) => <GoalEditor goal={goal} />}</Loaded>
  ) : (
    <Loading />
  );
}
