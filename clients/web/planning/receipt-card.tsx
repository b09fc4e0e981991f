import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { chatSheetOpen } from '../chat/chat-state';
import type { Change, Receipt } from '../data/api';
import { t } from '../i18n/i18n';
import { placeName } from '../time/format';
import { Button } from '../ui/buttons';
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

/** What a reply changed, as the server computed it from the diff. */
export function ReceiptCard({ receipt: { changes, saved } }: { receipt: Receipt }): ReactNode {
  const [showsAll, setShowsAll] = useState(changes.length <= FIRST_SHOWN + 1);
  const byDate = changes.toSorted((a, b) => dateOf(a).localeCompare(dateOf(b)));
  return (
    <section className="chat-card receipt" aria-label={t('Receipt')}>
      <header className="row">
        <strong className="grow">{t('{count|change|changes}', { count: changes.length })}</strong>
        <span className={saved ? 'badge good' : 'badge'}>{saved ? t('Saved') : t('Drafted')}</span>
      </header>
      <ul className="changes">
        {(showsAll ? byDate : byDate.slice(0, FIRST_SHOWN)).map((change) => (
          <ChangeRow key={change.task_item_id} change={change} />
        ))}
      </ul>
      {!showsAll && (
        <Button tone="quiet" onClick={() => setShowsAll(true)}>
          {t('Show {count} more', { count: changes.length - FIRST_SHOWN })}
        </Button>
      )}
    </section>
  );
}
