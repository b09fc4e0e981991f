import type { ReactNode } from 'react';
import type { DataOf } from '#client/routes';
import { useTerm } from '../data/term';
import { type Phrase, t } from '../i18n/i18n';
import { count, moment } from '../time/format';

type Compaction = NonNullable<DataOf<'get', '/agent/context-stats'>>['compactions'][number];

const KINDS: Record<Compaction['kind'], Phrase> = {
  mask: 'Old tool results hidden',
  history: 'Earlier turns summarised',
  loop: 'Current work summarised',
  drop: 'Oldest turns left out',
};

const STATUSES: Record<Compaction['status'], Phrase> = {
  pending: 'Being written',
  written: 'Used from the next request',
  applied: 'Applied',
};

function CompactionCard({ compaction }: { compaction: Compaction }): ReactNode {
  const { kind, status, tokens_before, tokens_after, summary, method, note, at } = compaction;
  const { time_zone } = useTerm();
  return (
    <li>
      <h3>{t(KINDS[kind])}</h3>
      <p>
        {t('{before} → {after} tokens', {
          before: count(tokens_before),
          after: tokens_after === null ? '…' : count(tokens_after),
        })}
      </p>
      <small>
        {moment(at, time_zone)} · {t(STATUSES[status])}
      </small>
      {summary && (
        <details>
          <summary>
            {method === 'extractive' ? t('Summary, made without the model') : t('Summary')}
          </summary>
          {note && <small>{note}</small>}
          <p className="compaction-summary">{summary}</p>
        </details>
      )}
    </li>
  );
}

export function Compactions({
  compactions,
  total,
}: {
  compactions: Compaction[];
  total: number;
}): ReactNode {
  return (
    <section>
      <h2>
        {t('Compactions')} {total > 0 && <span>{total}</span>}
      </h2>
      {total === 0 && (
        <small>{t('None so far. When the budget runs short, older turns are summarised.')}</small>
      )}
      <ol className="inspector-cards">
        {compactions.toReversed().map((compaction) => (
          <CompactionCard key={compaction.id} compaction={compaction} />
        ))}
      </ol>
    </section>
  );
}
