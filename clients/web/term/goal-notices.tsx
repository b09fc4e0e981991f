import type { ReactNode } from 'react';
import { api } from '../data/api';
import { useTerm } from '../data/term';
import { offerUndo } from '../history/undo';
import { t } from '../i18n/i18n';
import { duration, moment } from '../time/format';
import { ActionButton, Button } from '../ui/buttons';
import { Form } from '../ui/form';
import { LengthFields, lengthIn } from './forms/common-fields';
import type { GoalChanges, GoalSummary, Round } from './goal';
import { openDeadlineForm } from './progress-form';

const MAX_OVERDUE_SHOWN = 3;

async function change({ id }: GoalSummary, changes: GoalChanges): Promise<void> {
  await api.put('/task-class/update', changes, { task_class_id: id });
  await offerUndo(t('Saved.'));
}

async function finish({ id }: GoalSummary, { key }: Round, minutes_spent?: number): Promise<void> {
  const { sittings } = await api.get('/task-class/get', { task_class_id: id });
  const own = sittings.filter(({ round_key, state }) => round_key === key && state !== 'done');
  await api.put('/planning/progress', {
    task_item_ids: own.map((one) => one.id),
    progress: 'done',
    minutes_spent,
  });
  await offerUndo(t('Saved.'));
}

/** What the student should settle about a goal. `unmeasured` counts its family's assumed lengths. */
export function GoalNotices({
  goal,
  unmeasured,
}: {
  goal: GoalSummary;
  unmeasured: number;
}): ReactNode {
  const { time_zone } = useTerm();
  const { suggested_minutes: suggested } = goal;
  const overdue = goal.rounds.filter(({ state }) => state === 'overdue').slice(-MAX_OVERDUE_SHOWN);
  return (
    <>
      {overdue.map((round) => (
        <div key={round.key} className="notice error row wrap">
          <span className="grow">
            {t('Was due {when}, with {length} left.', {
              when: moment(round.due_at, time_zone),
              length: duration(round.minutes_left),
            })}
          </span>
          <ActionButton action={() => finish(goal, round)}>{t('I did it')}</ActionButton>
          <ActionButton action={() => finish(goal, round, 0)}>{t('Skip it')}</ActionButton>
          <Button onClick={() => openDeadlineForm(goal, round)}>{t('New deadline')}</Button>
        </div>
      ))}
      {unmeasured > 0 && (
        <div className="notice">
          <Form
            inline
            submit={t('Save')}
            onSubmit={(entries) =>
              change(goal, { minutes: lengthIn(entries) ?? 0, for_similar: unmeasured > 1 })
            }
          >
            <LengthFields
              label={
                unmeasured > 1
                  ? t('How long does each of these {count} take?', { count: unmeasured })
                  : t('How long does it take?')
              }
              minutes={goal.minutes}
            />
          </Form>
        </div>
      )}
      {suggested && unmeasured === 0 && (
        <div className="notice row wrap">
          <span className="grow">
            {t('You plan {planned}, and such work has taken you about {length}.', {
              planned: duration(goal.minutes ?? 0),
              length: duration(suggested),
            })}
          </span>
          <ActionButton action={() => change(goal, { minutes: suggested })}>
            {t('Plan {length}', { length: duration(suggested) })}
          </ActionButton>
        </div>
      )}
    </>
  );
}
