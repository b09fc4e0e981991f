import type { ReactNode } from 'react';
import { sumOf } from '#collections';
import { api } from '../data/api';
import { useTerm } from '../data/term';
import { withUndo } from '../history/undo';
import { t } from '../i18n/i18n';
import { duration, moment } from '../time/format';
import { ActionButton, Button } from '../ui/buttons';
import { Form } from '../ui/form';
import { LengthFields, lengthIn } from './forms/common-fields';
import type { GoalChanges, GoalSummary, Round } from './goal';
import { openDeadlineForm } from './progress-form';

async function change({ id }: GoalSummary, changes: GoalChanges): Promise<void> {
  await withUndo(() => api.put('/task-class/update', changes, { task_class_id: id }));
}

async function finish({ id }: GoalSummary, rounds: Round[], minutes_spent?: number): Promise<void> {
  const { sittings } = await api.get('/task-class/get', { task_class_id: id });
  const own = sittings.filter(
    ({ round_key, state }) => state !== 'done' && rounds.some(({ key }) => key === round_key),
  );
  await withUndo(() =>
    api.put('/planning/progress', {
      task_item_ids: own.map((one) => one.id),
      progress: 'done',
      minutes_spent,
    }),
  );
}

/** Older deadlines are settled together. */
const LATEST_OVERDUE_SHOWN = 2;

function Overdue({ goal, rounds }: { goal: GoalSummary; rounds: Round[] }): ReactNode {
  const { time_zone } = useTerm();
  const [last, count] = [rounds.at(-1), rounds.length];
  if (!last) return null;
  const when = moment(last.due_at, time_zone);
  const length = duration(sumOf(rounds, ({ minutes_left }) => minutes_left));
  return (
    <div className="notice error row wrap">
      <span className="grow">
        {count === 1
          ? t('Was due {when}, with {length} left.', { when, length })
          : t('{count} were due up to {when}, with {length} left.', { count, when, length })}
      </span>
      <ActionButton action={() => finish(goal, rounds)}>
        {count === 1 ? t('I did it') : t('I did them')}
      </ActionButton>
      <ActionButton action={() => finish(goal, rounds, 0)}>
        {count === 1 ? t('Skip it') : t('Skip them')}
      </ActionButton>
      {count === 1 && (
        <Button onClick={() => openDeadlineForm(goal, last)}>{t('New deadline')}</Button>
      )}
    </div>
  );
}

/** What the student should settle about a goal. `unmeasured` counts its family's assumed lengths. */
export function GoalNotices({
  goal,
  unmeasured,
}: {
  goal: GoalSummary;
  unmeasured: number;
}): ReactNode {
  const { suggested_minutes: suggested } = goal;
  const overdue = goal.rounds.filter(({ state }) => state === 'overdue');
  return (
    <>
      <Overdue goal={goal} rounds={overdue.slice(0, -LATEST_OVERDUE_SHOWN)} />
      {overdue.slice(-LATEST_OVERDUE_SHOWN).map((round) => (
        <Overdue key={round.key} goal={goal} rounds={[round]} />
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
