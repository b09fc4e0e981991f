import { Check, CircleAlert, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { markItems } from '../data/marks';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { duration, moment, shortDate } from '../time/format';
import { confirmDeletion } from '../ui/dialog';
import { Loaded } from '../ui/layout';
import { openItem } from '../week/item-dialog';
import type { Goal, GoalSummary, Sitting } from './goal';
import { openDeadlineForm, RECALL_NAMES } from './progress-form';

function open({ id, name, date, state }: Sitting): void {
  if (date || state !== 'done') {
    openItem({ name, task_item_id: id }, date ?? undefined);
    return;
  }
  // Work that was done outside the plan is on no page of the calendar.
  const reopen = (): Promise<void> => markItems({ task_item_ids: [id], progress: 'open' });
  confirmDeletion(name, t('It is marked done.'), reopen, t('It is not done'));
}

function SittingChip({ sitting }: { sitting: Sitting }): ReactNode {
  const { date, minutes, state, progress, is_review, recall } = sitting;
  const when = date ? shortDate(date) : state !== 'done' && t('Not planned');
  return (
    <button
      className="item-chip"
      data-placed={date !== null || state === 'done'}
      data-state={state}
      title={sitting.name}
      disabled={state === 'lapsed' && !date}
      onClick={() => open(sitting)}
    >
      {is_review && <RotateCw role="img" aria-label={t('Review')} />}
      {progress === 'done' && <Check role="img" aria-label={t('Done')} />}
      {progress === 'missed' && <CircleAlert role="img" aria-label={t('Missed')} />}
      {[when, recall ? t(RECALL_NAMES[recall]) : duration(minutes)].filter(Boolean).join(' · ')}
    </button>
  );
}

function Line({ title, sittings }: { title: ReactNode; sittings: Sitting[] }): ReactNode {
  return (
    <li>
      <span className="one-line">{title}</span>
      <span className="item-chips">
        {sittings.map((sitting) => (
          <SittingChip key={sitting.id} sitting={sitting} />
        ))}
      </span>
    </li>
  );
}

function Lines({ goal, summary }: { goal: Goal; summary: GoalSummary }): ReactNode {
  const { time_zone } = useTerm();
  const { rounds, items, sittings } = goal;
  if (rounds.length > 0) {
    return rounds.map((round) => (
      <Line
        key={round.key}
        title={
          <button
            className="round-due"
            title={t('New deadline')}
            onClick={() => openDeadlineForm(summary, round)}
          >
            {t('Due {when}', { when: moment(round.due_at, time_zone) })}
          </button>
        }
        sittings={sittings.filter(({ round_key }) => round_key === round.key)}
      />
    ));
  }
  if (goal.kind === 'habit' || items.length === 0)
    return <Line title={goal.name} sittings={sittings} />;
  return items.map(({ id, content }) => (
    <Line key={id} title={content} sittings={sittings.filter(({ topic_id }) => topic_id === id)} />
  ));
}

/** A line for each deadline or topic, with its sittings and then its reviews. */
export function GoalSittings({ goal: summary }: { goal: GoalSummary }): ReactNode {
  return (
    <Loaded query={useGet('/task-class/get', { task_class_id: summary.id })}>
      {(goal) => (
        <ul className="goal-sittings">
          <Lines goal={goal} summary={summary} />
        </ul>
      )}
    </Loaded>
  );
}
