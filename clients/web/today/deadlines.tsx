import type { ReactNode } from 'react';
import type { AgendaDay } from '../data/api';
import { t } from '../i18n/i18n';
import { replan } from '../planning/draft';
import type { Outlook } from '../planning/outlook';
import { addDays } from '../time/dates';
import { dayName, duration } from '../time/format';
import { ActionButton } from '../ui/buttons';
import { Card, Entry } from '../ui/layout';
import { FoldedList } from './to-settle';

const DAYS_AHEAD = 14;

type Deadline = Outlook['deadlines'][number];

function Status({ deadline: { status, minutes_short } }: { deadline: Deadline }): ReactNode {
  if (status === 'safe') return <span className="badge good">{t('On track')}</span>;
  if (status === 'unplanned') return <span className="badge warn">{t('Not all planned')}</span>;
  // The Term page has the form for a new deadline.
  if (status === 'overdue')
    return (
      <a className="badge error" href="#/term">
        {t('Overdue')}
      </a>
    );
  return (
    <span className="badge error">{t('{time} short', { time: duration(minutes_short) })}</span>
  );
}

const timeOf = (dueAt: string): string => `${dayName(dueAt.slice(0, 10))} ${dueAt.slice(11, 16)}`;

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
  const others = days
    .filter(({ date }) => today <= date && date < end)
    .flatMap(({ deadlines }) => deadlines);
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
                ? `${timeOf(deadline.due_at)} · ${t('{time} to go', { time: duration(deadline.minutes_left) })}`
                : timeOf(deadline.due_at)
            }
            actions={'status' in deadline && <Status deadline={deadline} />}
          />
        ))}
      </FoldedList>
    </Card>
  );
}
