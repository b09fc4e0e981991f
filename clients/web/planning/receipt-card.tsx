import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { chatSheetOpen } from '../chat/chat-state';
import type { Change, Message, Receipt } from '../data/api';
import { describeChange } from '../history/describe-step';
import { t } from '../i18n/i18n';
import { placeName } from '../time/format';
import { Button } from '../ui/buttons';
import { countOf } from './draft';
import './planning.css';

const FIRST_SHOWN = 4;

const dateOf = ({ from, to }: Change): string => (to ?? from)?.date ?? '';

function ChangeRow({ change }: { change: Change }): ReactNode {
  const { name, from, to } = change;
  return (
    <li>
      <a href={`#/week/${dateOf(change)}`} onClick={() => chatSheetOpen.set(false)}>
        <span className="entry-title one-line">{name}</span>
        <small className="row">
          {from && placeName(from)}
          <ArrowRight role="img" aria-label={t('to')} />
          {to ? placeName(to) : t('Off the plan')}
        </small>
      </a>
    </li>
  );
}

/** Edits first, then moves by date. A long list is folded. */
export function ChangeList({ changes, edits = [] }: Pick<Receipt, 'changes' | 'edits'>): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  const rows = [
    ...edits.map((edit) => (
      <li key={`${edit.entity} ${edit.id}`} className="edit">
        {describeChange(edit)}
      </li>
    )),
    ...changes
      .toSorted((a, b) => dateOf(a).localeCompare(dateOf(b)))
      .map((change) => <ChangeRow key={change.task_item_id} change={change} />),
  ];
  const isFolded = !isUnfolded && rows.length > FIRST_SHOWN + 1;
  return (
    <div className="change-list">
      <ul className="changes">{isFolded ? rows.slice(0, FIRST_SHOWN) : rows}</ul>
      {isFolded && (
        <Button tone="quiet" onClick={() => setUnfolded(true)}>
          {t('Show {count} more', { count: rows.length - FIRST_SHOWN })}
        </Button>
      )}
    </div>
  );
}

/** What a reply changed, as the server computed it from the diff, and what has become of that. */
export function ReceiptCard({ reply: { receipt, draft_outcome } }: { reply: Message }): ReactNode {
  if (!receipt || countOf(receipt) === 0) return null;
  const isSaved = receipt.saved || draft_outcome === 'saved';
  const unsaved = draft_outcome ? t('Discarded') : t('Drafted');
  return (
    <section className="chat-card receipt" aria-label={t('Receipt')}>
      <header className="row">
        <strong className="grow">{t('{count|change|changes}', { count: countOf(receipt) })}</strong>
        <span className={isSaved ? 'badge good' : 'badge'}>{isSaved ? t('Saved') : unsaved}</span>
      </header>
      <ChangeList {...receipt} />
    </section>
  );
}
