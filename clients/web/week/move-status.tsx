import { type ReactNode, useEffect, useState } from 'react';
import { contains, type Span } from '#time/span';
import type { StudyItem } from '../data/api';
import { t } from '../i18n/i18n';
import { onOwnClock } from '../time/clock';
import { spanName } from '../time/format';
import { type Destination, useExplanation } from './moves';
import { useMove } from './use-moving';

/** A block that is only passing over a place asks nothing about it. */
const REST_MS = 250;

function Objection({ item, to }: { item: StudyItem; to: Destination }): ReactNode {
  const [hasRested, setHasRested] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasRested(true), REST_MS);
    return () => clearTimeout(timer);
  }, []);
  const { data } = useExplanation(item, to.place, hasRested);
  return (
    data?.allowed === false && (
      <span className="field-error" role="alert">
        {onOwnClock(data.reasons[0] ?? '')}
      </span>
    )
  );
}

/** Where the block in hand would land, and why it cannot. */
export function MoveStatus({ open }: { open?: Span[] }): ReactNode {
  const move = useMove((whole) => whole);
  if (!move || move.stage === 'sent') return <div role="status" />;
  const { block, to, stage } = move;
  const isOpen = open?.some((stretch) => contains(stretch, to.span));
  return (
    <div role="status">
      <p className="move-status">
        <strong>{spanName(to.span)}</strong>
        {block.kind === 'item' && !isOpen && (
          <Objection key={spanName(to.span)} item={block.item} to={to} />
        )}
        {stage === 'keyed' && <small>{t('Enter keeps it here. Escape puts it back.')}</small>}
      </p>
    </div>
  );
}
