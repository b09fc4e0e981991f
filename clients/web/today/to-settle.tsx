import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { markItems } from '../data/marks';
import { describeMark } from '../history/describe-step';
import { undo, withUndo } from '../history/undo';
import { t } from '../i18n/i18n';
import { discardDraft, replan, reviewProposal, saveDraft } from '../planning/draft';
import type { Outlook, Proposal } from '../planning/outlook';
import { ChangeList } from '../planning/receipt-card';
import { goalNameOf } from '../term/goal';
import { RecallButtons } from '../term/progress-form';
import { onOwnClock } from '../time/clock';
import { clockRange, dayName } from '../time/format';
import { ActionButton, Button } from '../ui/buttons';
import { Card, Entry } from '../ui/layout';
import { openItem } from '../week/item-dialog';

const FIRST_SHOWN = 5;

export function FoldedList({ children }: { children: ReactNode[] }): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  const isFolded = !isUnfolded && children.length > FIRST_SHOWN + 1;
  return (
    <>
      <ul className="list">{isFolded ? children.slice(0, FIRST_SHOWN) : children}</ul>
      {isFolded && (
        <Button tone="quiet" onClick={() => setUnfolded(true)}>
          {t('Show {count} more', { count: children.length - FIRST_SHOWN })}
        </Button>
      )}
    </>
  );
}

const joined = (...parts: string[]): string => parts.filter(Boolean).join(' · ');

function Unmarked({ items }: { items: Outlook['unmarked'] }): ReactNode {
  // A mark that waits to be sent has put `progress` on its item.
  const asked = items.filter((item) => !('progress' in item));
  // The next row slides under the finger, so a wrong tap must be easy to take back.
  const marking =
    (progress: 'done' | 'missed', some = asked) =>
    () =>
      withUndo(
        () => markItems({ task_item_ids: some.map(({ task_item_id }) => task_item_id), progress }),
        describeMark(progress, some[0]?.name ?? '', some.length),
      );
  if (asked.length === 0) return null;
  const forAll = (
    <>
      <ActionButton action={marking('missed')}>{t('None of them')}</ActionButton>
      <ActionButton action={marking('done')}>{t('All done')}</ActionButton>
    </>
  );
  return (
    <Card title={t('Did you do these?')} actions={asked.length > 1 && forAll}>
      <FoldedList>
        {asked.map((item) => (
          <Entry
            key={item.task_item_id}
            title={item.name}
            hint={joined(`${dayName(item.date)} ${clockRange(item)}`, goalNameOf(item))}
            actions={
              <span className="row answers">
                <ActionButton
                  icon={X}
                  label={t('Missed: {name}', { name: item.name })}
                  action={marking('missed', [item])}
                />
                <ActionButton
                  icon={Check}
                  label={t('Done: {name}', { name: item.name })}
                  action={marking('done', [item])}
                />
              </span>
            }
          >
            {item.is_review && <RecallButtons itemId={item.task_item_id} />}
          </Entry>
        ))}
      </FoldedList>
    </Card>
  );
}

function ProposalCard({ proposal }: { proposal: Proposal }): ReactNode {
  const { reason, changes, left_out: count } = proposal;
  return (
    <Card title={t('A repair for your plan')} hint={reason}>
      <ChangeList changes={changes} />
      {count > 0 && (
        <p className="notice warn">{t('{count|item does|items do} not fit', { count })}</p>
      )}
      <div className="actions">
        <ActionButton action={() => discardDraft(proposal)}>{t('Not now')}</ActionButton>
        <Button onClick={reviewProposal}>{t('Show in the week')}</Button>
        <ActionButton tone="primary" action={() => saveDraft(proposal)}>
          {t('Accept')}
        </ActionButton>
      </div>
    </Card>
  );
}

function Troubles({ troubles }: Pick<Outlook, 'troubles'>): ReactNode {
  if (troubles.length === 0) return null;
  const isWaiting = (cause: string): boolean => cause === 'unplaced' || cause === 'missed';
  return (
    <Card
      title={t('{count|item needs|items need} a new place.', { count: troubles.length })}
      actions={
        <ActionButton action={() => replan({ catch_up: true })}>{t('Catch up')}</ActionButton>
      }
    >
      <FoldedList>
        {troubles.map((item) => (
          <li key={`${item.task_item_id} ${item.text}`}>
            <button className="trouble" onClick={() => openItem(item)}>
              <span className="entry-title">{item.name}</span>
              <small>
                {joined(
                  goalNameOf(item),
                  onOwnClock(isWaiting(item.cause) ? item.text : t('goes against {text}', item)),
                )}
              </small>
            </button>
          </li>
        ))}
      </FoldedList>
    </Card>
  );
}

/** All that waits for the student, in the order in which it is best answered. */
export function ToSettle({ outlook }: { outlook: Outlook }): ReactNode {
  const { unmarked, proposal, repaired, troubles } = outlook;
  const proposedIds = new Set(proposal?.changes.map(({ task_item_id }) => task_item_id));
  return (
    <>
      <Unmarked items={unmarked} />
      {repaired && (
        <Card
          title={t('Your plan was repaired')}
          hint={repaired.reason}
          actions={<ActionButton action={() => undo(repaired.step_id)}>{t('Undo')}</ActionButton>}
        />
      )}
      {proposal && <ProposalCard proposal={proposal} />}
      <Troubles troubles={troubles.filter(({ task_item_id }) => !proposedIds.has(task_item_id))} />
    </>
  );
}
