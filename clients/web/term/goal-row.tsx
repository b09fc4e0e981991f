import { ChevronDown, ChevronUp, Gauge, Pencil, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DataOf } from '#client/routes';
import { api } from '../data/api';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { duration, moment, shortDate } from '../time/format';
import { useIsAhead } from '../time/use-now';
import { ActionButton, Button } from '../ui/buttons';
import { cssVariables, hueOf } from '../ui/layout';
import { type GoalSummary, KIND_NAMES, nextRoundOf } from './goal';
import { openGoalForm } from './goal-form';
import { GoalNotices } from './goal-notices';
import { GoalSittings } from './goal-sittings';
import { openProgressForm } from './progress-form';

type Slack = DataOf<'get', '/planning/slack'>['classes'][number];

const TONES: Record<Slack['status'], string> = { ok: 'good', tight: 'warn', short: 'error' };

function SlackBadge({ status, needed_minutes: needed, usable_minutes: usable }: Slack): ReactNode {
  // Days of free time are not worth their minutes.
  const free = usable >= needed + 600 ? Math.floor(usable / 60) * 60 : usable;
  return (
    <span className={`badge ${TONES[status]}`}>
      {needed > usable
        ? t('{length} short', { length: duration(needed - usable) })
        : t('{length} free', { length: duration(free) })}
    </span>
  );
}

function whenOf(goal: GoalSummary, timeZone: string): string {
  const next = nextRoundOf(goal);
  const dueAt = goal.rounds.length > 1 ? (next ?? goal.rounds.at(-1))?.due_at : goal.due_at;
  const date = shortDate(goal.end_date.slice(0, 10));
  if (!dueAt) return goal.kind === 'habit' ? t('Until {date}', { date }) : t('By {date}', { date });
  const when = moment(dueAt, timeZone);
  if (goal.kind === 'exam') return when;
  return goal.rounds.length > 1 && next
    ? t('Next due {when}', { when })
    : t('Due {when}', { when });
}

/** The free time of a whole term says nothing about such a goal's next deadline. */
const repeats = ({ kind, rounds }: GoalSummary): boolean => kind === 'habit' || rounds.length > 1;

function amountsOf(goal: GoalSummary): string[] {
  const { finished, minutes, minutes_spent, minutes_left } = goal;
  if (finished) return [t('{length} spent', { length: duration(minutes_spent) })];
  const each = repeats(goal) ? [t('{length} each', { length: duration(minutes ?? 0) })] : [];
  return [...each, t('{length} left', { length: duration(minutes_left) })];
}

interface GoalRowProps {
  goal: GoalSummary;
  slack?: Slack;
  /** How many similar deadlines wait for a length, if this one is to ask for it. */
  unmeasured?: number;
}

export function GoalRow({ goal, slack, unmeasured = 0 }: GoalRowProps): ReactNode {
  const { id, name, kind, priority, finished, minutes_spent, minutes_left } = goal;
  const [isOpen, setIsOpen] = useState(false);
  const { time_zone } = useTerm();
  const isAhead = useIsAhead(goal.end_date);
  const reopen = (): Promise<unknown> =>
    api.put('/planning/progress', { task_class_id: id, progress: 'open' });
  return (
    <li className="goal tinted stack" style={cssVariables({ hue: hueOf(id) })}>
      <div className="row wrap">
        <span className="dot" />
        <div className="grow">
          <h3>{name}</h3>
          <small className="row wrap">
            <progress
              aria-label={name}
              value={finished ? 1 : minutes_spent / (minutes_spent + minutes_left)}
            />
            {[t(KIND_NAMES[kind]), whenOf(goal, time_zone), ...amountsOf(goal)].join(' · ')}
          </small>
        </div>
        <div className="row goal-actions">
          {priority !== 'normal' && !finished && (
            <span className="badge">
              {priority === 'high' ? t('High priority') : t('Low priority')}
            </span>
          )}
          {slack && slack.needed_minutes > 0 && (!repeats(goal) || slack.status === 'short') && (
            <SlackBadge {...slack} />
          )}
          {!finished && kind !== 'habit' && (
            <Button
              icon={Gauge}
              label={t('Progress of “{name}”', { name })}
              onClick={() => openProgressForm(goal)}
            />
          )}
          {finished && isAhead && (
            <ActionButton icon={Undo2} label={t('Reopen “{name}”', { name })} action={reopen} />
          )}
          <Button
            icon={Pencil}
            label={t('Edit “{name}”', { name })}
            onClick={() => openGoalForm(id)}
          />
          <Button
            icon={isOpen ? ChevronUp : ChevronDown}
            label={t('Sittings of “{name}”', { name })}
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          />
        </div>
      </div>
      <GoalNotices goal={goal} unmeasured={unmeasured} />
      {isOpen && <GoalSittings goal={goal} />}
    </li>
  );
}
