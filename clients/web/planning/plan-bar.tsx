import {
  CalendarPlus,
  CircleAlert,
  GitCompareArrows,
  ListPlus,
  type LucideIcon,
} from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { goTo } from '../app/route';
import { useStudyItems, useTermAgenda } from '../data/agenda';
import type { Draft } from '../data/api';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { openGoalForm } from '../term/goal-form';
import { mondayOf, weekOf } from '../time/dates';
import { ActionButton, Button } from '../ui/buttons';
import { showWeekOf } from '../week/shown-week';
import { replan, useDraft } from './draft';
import { DraftButtons } from './draft-buttons';
import './planning.css';

/** The draft to which the grid was last turned. After that the student may page freely. */
let revealed = '';

function Bar({
  icon: Icon,
  text,
  children,
}: {
  icon: LucideIcon;
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="plan-bar">
      <Icon aria-hidden />
      <span className="grow">{text}</span>
      {children}
    </div>
  );
}

function changedMondays({ changes }: Draft): string[] {
  const places = changes.flatMap(({ from, to }) => [from, to]).filter((place) => place !== null);
  return [...new Set(places.map(({ date }) => mondayOf(date)))].sort();
}

function DraftBar({ draft, monday }: { draft: Draft; monday?: string }): ReactNode {
  const { start_date } = useTerm();
  const mondays = changedMondays(draft);

  useEffect(() => {
    const version = `${draft.conversation_id} ${draft.revision}`;
    if (!monday || revealed === version) return;
    revealed = version;
    if (mondays[0] && !mondays.includes(monday)) showWeekOf(mondays[0]);
  });

  return (
    <section className="plan-bar draft" aria-label={t('Draft')}>
      <GitCompareArrows aria-hidden />
      <strong>{t('Draft: {count|change|changes}', { count: draft.changes.length })}</strong>
      <span className="draft-weeks grow">
        {mondays.map((date) => (
          <a key={date} href={`#/week/${date}`} aria-current={date === monday}>
            {t('Week {week}', { week: weekOf(date, start_date) })}
          </a>
        ))}
      </span>
      <DraftButtons draft={draft} />
      {draft.overtaken.length > 0 && <p className="notice warn">{draft.overtaken.join(' ')}</p>}
    </section>
  );
}

/** The one thing that the plan needs next, if any. `monday` is that of the week on screen. */
export function PlanBar({ monday }: { monday?: string }): ReactNode {
  const draft = useDraft();
  const agenda = useTermAgenda().data;
  const items = useStudyItems();
  if (draft) return <DraftBar draft={draft} monday={monday} />;
  if (!agenda) return null;

  const missed = items.filter(({ progress }) => progress === 'missed').length;
  const unplaced = agenda.unplaced.filter(({ progress }) => progress === 'open').length;
  if (missed > 0) {
    return (
      <Bar icon={CircleAlert} text={t('{count|item was|items were} missed.', { count: missed })}>
        <ActionButton action={() => replan({ catch_up: true })}>{t('Catch up')}</ActionButton>
      </Bar>
    );
  }
  if (unplaced > 0) {
    return (
      <Bar
        icon={ListPlus}
        text={t('{count|item has|items have} no place yet.', { count: unplaced })}
      >
        <ActionButton tone="primary" action={() => replan()}>
          {t('Plan')}
        </ActionButton>
      </Bar>
    );
  }
  if (items.length > 0) return null;
  return agenda.days.some(({ lessons }) => lessons.length > 0) ? (
    <Bar icon={ListPlus} text={t('Add something to revise, and Termwise finds the time.')}>
      <Button tone="primary" onClick={() => openGoalForm()}>
        {t('Add a goal')}
      </Button>
    </Bar>
  ) : (
    <Bar icon={CalendarPlus} text={t('Your term is empty. Begin with your timetable.')}>
      <Button tone="primary" onClick={() => goTo('start')}>
        {t('Set up the term')}
      </Button>
    </Bar>
  );
}
