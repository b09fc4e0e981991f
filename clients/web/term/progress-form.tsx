import type { ReactNode } from 'react';
import { api, type StudyItem } from '../data/api';
import { markItems } from '../data/marks';
import { useTerm } from '../data/term';
import { withUndo } from '../history/undo';
import { type Phrase, t } from '../i18n/i18n';
import { duration } from '../time/format';
import { ActionButton } from '../ui/buttons';
import { closeDialog, DialogForm, openDialog } from '../ui/dialog';
import type { Entries } from '../ui/form';
import { InstantField, instantIn, LengthFields, lengthIn } from './forms/common-fields';
import { type GoalSummary, nextRoundOf, type Round, type Sitting } from './goal';

export const RECALL_NAMES: Record<NonNullable<Sitting['recall']>, Phrase> = {
  again: 'Forgot it',
  hard: 'Hard',
  good: 'Good',
  easy: 'Easy',
};

/** A grade marks the item done, and sets when its topic comes back. */
export function RecallButtons({
  itemId,
  onDone,
}: {
  itemId: number;
  onDone?: () => void;
}): ReactNode {
  async function grade(recall: keyof typeof RECALL_NAMES): Promise<void> {
    await markItems({ task_item_ids: [itemId], progress: 'done', recall });
    onDone?.();
  }
  return (
    <div className="row wrap" role="group" aria-label={t('How well did you remember it?')}>
      <small>{t('How well did you remember it?')}</small>
      {Object.entries(RECALL_NAMES).map(([recall, name]) => (
        <ActionButton key={recall} action={() => grade(recall as keyof typeof RECALL_NAMES)}>
          {t(name)}
        </ActionButton>
      ))}
    </div>
  );
}

export function ItemProgress({
  item: { task_item_id, is_review, minutes },
}: {
  item: StudyItem;
}): ReactNode {
  if (is_review) return <RecallButtons itemId={task_item_id} onDone={closeDialog} />;
  async function save(entries: Entries): Promise<void> {
    const [minutes_spent, minutes_left] = [
      lengthIn(entries, 'minutes_spent'),
      lengthIn(entries, 'minutes_left'),
    ];
    await markItems({
      task_item_ids: [task_item_id],
      progress: 'done',
      minutes_spent,
      minutes_left,
    });
  }
  return (
    <details>
      <summary>{t('It took longer, or is not finished')}</summary>
      <DialogForm submit={t('Record')} onSubmit={save}>
        <LengthFields label={t('I worked for')} name="minutes_spent" minutes={minutes} />
        <LengthFields label={t('Still to plan of it')} name="minutes_left" />
      </DialogForm>
    </details>
  );
}

/** Speaks of the goal's next deadline, where it has several. */
export function openProgressForm(goal: GoalSummary): void {
  const { minutes_spent, minutes_left } =
    nextRoundOf(goal) ?? goal.rounds.findLast(({ state }) => state === 'overdue') ?? goal;
  async function report(amounts: { minutes_spent?: number; minutes_left?: number }): Promise<void> {
    if ((amounts.minutes_spent ?? amounts.minutes_left) === undefined) return;
    await withUndo(() =>
      api.put('/planning/progress', { task_class_id: goal.id, ...amounts }).then(closeDialog),
    );
  }
  const read = (entries: Entries): Parameters<typeof report>[0] => ({
    minutes_spent: lengthIn(entries, 'minutes_spent'),
    minutes_left: lengthIn(entries, 'minutes_left'),
  });
  openDialog(
    goal.name,
    <DialogForm
      onSubmit={(entries) => report(entries.changed(read))}
      actions={
        <ActionButton action={() => report({ minutes_left: 0 })}>
          {goal.rounds.length > 1 ? t('This one is finished') : t('It is finished')}
        </ActionButton>
      }
    >
      <LengthFields label={t('Spent so far')} name="minutes_spent" minutes={minutes_spent} />
      <LengthFields label={t('Still to do')} name="minutes_left" minutes={minutes_left} />
    </DialogForm>,
  );
}

function NewDeadline({ goal, round }: { goal: GoalSummary; round: Round }): ReactNode {
  const { time_zone } = useTerm();
  async function save(entries: Entries): Promise<void> {
    const rounds = [{ key: round.key, due_at: instantIn(entries, 'due_at', time_zone) ?? '' }];
    await withUndo(() => api.put('/task-class/update', { rounds }, { task_class_id: goal.id }));
  }
  return (
    <DialogForm onSubmit={save}>
      <InstantField
        label={t('New deadline')}
        hint={t('{length} left', { length: duration(round.minutes_left) })}
        name="due_at"
        instant={round.due_at}
        required
      />
    </DialogForm>
  );
}

export function openDeadlineForm(goal: GoalSummary, round: Round): void {
  openDialog(goal.name, <NewDeadline goal={goal} round={round} />);
}
