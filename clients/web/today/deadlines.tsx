import type { ReactNode } from 'react';
import type { AgendaDay } from '../data/api';
import { t } from '../i18n/i18n';
import { replan } from '../planning/draft';
import type { Outlook } from '../planning/outlook';
import { addDays } from '../time/dates';
import { duration, localMoment } from '../time/format';
import { ActionButton } from '../ui/buttons';
import { Card, Entry } from '../ui/layout';
import { FoldedList } from './to-settle';

const DAYS_AHEAD = 14;

type Deadline = Outlook['deadlines'][number];

function OverdueLink({ href }: { href: string }): ReactNode {
  return (
    <a className="badge error" href={href}>
      {t('Overdue')}
    </a>
  );
}

function Status({ deadline: { status, minutes_short } }: { deadline: Deadline }): ReactNode {
  if (status === 'safe') return <span className="badge good">{t('On track')}</span>;
  if (status === 'unplanned') return <span className="badge warn">{t('Not all planned')}</span>;
  // The Term page has the form for a new deadline.
  if (status === 'overdue') return <OverdueLink href="#/term" />;
  return (
    <span className="badge error">{t('{time} short', { time: duration(minutes_short) })}</span>
  );
}

/** The next two weeks' deadlines, and any later one that the work no longer fits before. */
export function Deadlines({
  days,
  today,
  ofGoals,
}: {
  days: AgendaDay[];
  today: string;
  ofGoals: Deadline[];
}): ReactNode {
  const end = addDays(today, DAYS_AHEAD);
  // A to-do stays due until it is done. A calendar's deadline just passes.
  const others = days.flatMap(({ date, deadlines }) =>
    deadlines.filter(({ todo_id }) => date < end && (today <= date || todo_id)),
  );
  const shown = [
    ...ofGoals.filter(({ due_at, status }) => due_at < end || status === 'short'),
    ...others.filter(({ task_class_id, done }) => !task_class_id && !done),
  ];
  const isShort = (deadline: (typeof shown)[number]): number =>
    Number('status' in deadline && deadline.status === 'short');
  shown.sort((a, b) => isShort(b) - isShort(a) || a.due_at.localeCompare(b.due_at));
  if (shown.length === 0) return null;

  const makeRoom = (
    <ActionButton action={() => replan({ catch_up: true })}>{t('Make room')}</ActionButton>
  );
  return (
    <Card title={t('Due')} actions={shown.some(isShort) && makeRoom}>
      <FoldedList>
        {shown.map((deadline, index) => (
          <Entry
            key={index}
            title={deadline.name}
            hint={
              'status' in deadline
                ? `${localMoment(deadline.due_at)} · ${t('{time} to go', { time: duration(deadline.minutes_left) })}`
                : localMoment(deadline.due_at)
            }
            actions={
              'status' in deadline ? (
                <Status deadline={deadline} />
              ) : (
                deadline.due_at < today && <OverdueLink href="#/todos" />
              )
            }
          />
        ))}
      </FoldedList>
    </Card>
  );
}
