import {
  CalendarPlus,
  CircleAlert,
  GitCompareArrows,
  ListPlus,
  type LucideIcon,
  Wrench,
} from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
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
import { mondayOf, weekOf } from '../time/dates';
import { ActionButton, Button } from '../ui/buttons';
import { showWeekOf } from '../week/shown-week';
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

function changedMondays({ changes }: Draft): string[] {
  const places = changes.flatMap(({ from, to }) => to ?? from ?? []);
  return [...new Set(places.map(({ date }) => mondayOf(date)))].sort();
}

function DraftBar({ draft, monday }: { draft: Draft; monday?: string }): ReactNode {
  const { start_date } = useTerm();
  const proposal = useOutlook()?.proposal;
  const mondays = changedMondays(draft);
  // The grid cannot draw a rule or a deadline, so they are named here.
  const notes = draft.edits.slice(0, MAX_EDITS_SHOWN).map((edit) => describeChange(edit));
  const count = draft.edits.length - notes.length;
  if (count > 0) notes.push(t('{count|more change|more changes}', { count }));
  if (proposal?.conversation_id === draft.conversation_id) notes.push(proposal.reason);

  useEffect(() => {
    const version = `${draft.conversation_id} ${draft.revision}`;
    if (!monday || revealed === version) return;
    revealed = version;
    if (mondays[0] && !mondays.includes(monday)) showWeekOf(mondays[0]);
  });

  return (
    <section className="plan-bar draft" aria-label={t('Draft')}>
      <GitCompareArrows aria-hidden />
      <strong>{t('Draft: {count|change|changes}', { count: countOf(draft) })}</strong>
      <span className="draft-weeks grow">
        {mondays.map((date) => (
          <a key={date} href={`#/week/${date}`} aria-current={date === monday}>
            {t('Week {week}', { week: weekOf(date, start_date) })}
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

function RepairBar(): ReactNode {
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

/** What the plan needs next. `monday` is that of the week on screen; Today has cards for repairs. */
export function PlanBar({ monday }: { monday?: string }): ReactNode {
  const draft = useDraft();
  if (draft) return <DraftBar draft={draft} monday={monday} />;
  return (
    <>
      <LeftDraftBar />
      {monday && <RepairBar />}
      <FirstStepBar />
    </>
  );
}
