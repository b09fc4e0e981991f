import type { ReactNode } from 'react';
import type { Unfit } from '../data/api';
import { listOf, t } from '../i18n/i18n';
import { ActionButton } from '../ui/buttons';
import { replan } from './draft';
import './planning.css';

const MAX_REASONS = 3;

/** What did not fit, and a button for each thing that would make room. */
export function WaysOut({ unfit }: { unfit: Unfit[] }): ReactNode {
  if (unfit.length === 0) return null;
  // Items that are stuck for one reason are offered the same ways out.
  const reasons = [...new Set(unfit.map(({ reason }) => reason))].slice(0, MAX_REASONS);
  const ways = new Map(unfit.flatMap(({ ways_out }) => ways_out).map((way) => [way.text, way]));
  const title = t('{count|item does|items do} not fit', { count: unfit.length });
  return (
    <section className="chat-card stack ways-out" aria-label={title}>
      <div>
        <strong>{title}</strong>
        <p>{listOf(unfit.map(({ name }) => name))}</p>
      </div>
      {reasons.map((reason) => (
        <small key={reason}>{reason}</small>
      ))}
      {[...ways.values()].map(({ text, request }) => (
        <ActionButton key={text} action={() => replan(request)}>
          {text}
        </ActionButton>
      ))}
    </section>
  );
}
