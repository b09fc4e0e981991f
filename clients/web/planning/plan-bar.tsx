import {
  CalendarPlus,
  CircleAlert,
  GitCompareArrows,
  ListPlus,
  type LucideIcon,
  Wrench,
} from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { groupBy } from '#collections';
import { goTo } from '../app/route';
import { useConversationId } from '../chat/chat-state';
import { openConversation } from '../chat/conversation';
import { useStudyItems, useTermAgenda } from '../data/agenda';
import type { Draft } from '../data/api';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { describeChange } from '../history/describe-step';
import { t } from '../i18n/i18n';
import { openGoalForm } from '../term/goal-form';
import { firstDayOf } from '../time/conventions';
import { addDays, weekOf } from '../time/dates';
import { shortDate } from '../time/format';
import { ActionButton, Button } from '../ui/buttons';
import { type ShownDays, showWeekOf } from '../week/shown-week';
import { countOf, discardDraft, replan, reviewProposal, useDraft } from './draft';
import { DraftButtons } from './draft-buttons';
import { useOutlook } from './outlook';
import './planning.css';

const MAX_EDITS_SHOWN = 4;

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

const changedDates = ({ changes }: Draft): string[] =>
  changes.flatMap(({ from, to }) => (to ?? from)?.date ?? []).sort();

function DraftBar({ draft, days }: { draft: Draft; days?: ShownDays }): ReactNode {
  const { start_date, weeks } = useTerm();
  const proposal = useOutlook()?.proposal;
  const dates = changedDates(draft);
  const isShown = (date: string): boolean => Boolean(days && days.from <= date && date <= days.to);
  const weekName = (first: string): string => {
    const week = weekOf(addDays(first, 1), start_date);
    return week >= 1 && week <= weeks ? t('Week {week}', { week }) : shortDate(first);
  };
  // The grid cannot draw a rule or a deadline, so they are named here.
  const notes = draft.edits.slice(0, MAX_EDITS_SHOWN).map((edit) => describeChange(edit));
  const count = draft.edits.length - notes.length;
  if (count > 0) notes.push(t('{count|more change|more changes}', { count }));
  if (proposal?.conversation_id === draft.conversation_id) notes.push(proposal.reason);

  useEffect(() => {
    const version = `${draft.conversation_id} ${draft.revision}`;
    if (!days || revealed === version) return;
    revealed = version;
    if (dates[0] && !dates.some(isShown)) showWeekOf(dates[0]);
  });

  return (
    <section className="plan-bar draft" aria-label={t('Draft')}>
      <GitCompareArrows aria-hidden />
      <strong>{t('Draft: {count|change|changes}', { count: countOf(draft) })}</strong>
      <span className="draft-weeks grow">
        {[...groupBy(dates, firstDayOf)].map(([first, own]) => (
          <a key={first} href={`#/week/${own[0] ?? first}`} aria-current={own.some(isShown)}>
            {weekName(first)}
          </a>
        ))}
      </span>
      <DraftButtons draft={draft} />
      {notes.length > 0 && <small>{notes.join(' · ')}</small>}
      {draft.overtaken.length > 0 && <p className="notice warn">{draft.overtaken.join(' ')}</p>}
    </section>
  );
}

/** A draft that was left in another conversation, another tab or another day. */
function LeftDraftBar(): ReactNode {
  const openId = useConversationId();
  const left = useGet('/agent/drafts').data?.drafts.find(
    ({ conversation_id }) => conversation_id !== openId,
  );
  if (!left) return null;
  const text = left.title
    ? t('“{title}” has a draft that is not saved.', left)
    : t('You have a draft that is not saved.');
  return (
    <Bar icon={GitCompareArrows} text={text}>
      <ActionButton action={() => discardDraft(left)}>{t('Discard')}</ActionButton>
      <Button onClick={() => void openConversation(left.conversation_id).then(() => goTo('week'))}>
        {t('Open the draft')}
      </Button>
    </Bar>
  );
}

export function RepairBar(): ReactNode {
  const { proposal, troubles = [] } = useOutlook() ?? {};
  if (proposal) {
    return (
      <Bar icon={Wrench} text={proposal.reason}>
        <ActionButton action={() => discardDraft(proposal)}>{t('Not now')}</ActionButton>
        <Button tone="primary" onClick={reviewProposal}>
          {t('Show the repair')}
        </Button>
      </Bar>
    );
  }
  if (troubles.length === 0) return null;
  return (
    <Bar
      icon={CircleAlert}
      text={t('{count|item needs|items need} a new place.', { count: troubles.length })}
    >
      <ActionButton action={() => replan({ catch_up: true })}>{t('Catch up')}</ActionButton>
    </Bar>
  );
}

function FirstStepBar(): ReactNode {
  const agenda = useTermAgenda().data;
  if (useStudyItems().length > 0 || !agenda) return null;
  return agenda.days.some(({ lessons }) => lessons.length > 0) ? (
    <Bar
      icon={ListPlus}
      text={t('Add something that you have to do, and Termwise finds the time.')}
    >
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

/** What the plan needs next. Without `days` it is on Today, which has cards for repairs. */
export function PlanBar({ days }: { days?: ShownDays }): ReactNode {
  const draft = useDraft();
  if (draft) return <DraftBar draft={draft} days={days} />;
  return (
    <>
      <LeftDraftBar />
      {days && <RepairBar />}
      <FirstStepBar />
    </>
  );
}
