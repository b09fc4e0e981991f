import type { ReactNode } from 'react';
import { useConversationId } from '../chat/chat-state';
import { useStudyItems } from '../data/agenda';
import type { Unfit } from '../data/api';
import { listOf, t } from '../i18n/i18n';
import { ActionButton } from '../ui/buttons';
import { replan } from './draft';
import { reasonInWords, wayOutInWords } from './explanations';
import { useRules } from './rules';
import './planning.css';

const MAX_NAMES = 6;
const MAX_REASONS = 2;

/** What did not fit, and a button for each thing that would make room. */
export function WaysOut({ unfit }: { unfit: Unfit[] }): ReactNode {
  const items = useStudyItems();
  const rules = useRules(useConversationId());
  if (unfit.length === 0) return null;

  const title = t('{count|item does|items do} not fit', { count: unfit.length });
  const names = unfit.map(({ name }) => name);
  // Items that are stuck for one reason are offered the same ways out.
  const reasons = new Set(unfit.map(({ reason, in_the_way }) => reasonInWords(reason, in_the_way)));
  const ways = new Map(unfit.flatMap(({ ways_out }) => ways_out).map((way) => [way.text, way]));
  return (
    <section className="chat-card stack ways-out" aria-label={title}>
      <div>
        <strong>{title}</strong>
        <p title={listOf(names)}>
          {listOf(names.slice(0, MAX_NAMES))}
          {names.length > MAX_NAMES && '…'}
        </p>
      </div>
      {[...reasons].slice(0, MAX_REASONS).map((reason) => (
        <small key={reason}>{reason}</small>
      ))}
      {[...ways.values()]
        .sort((a, b) => b.gain - a.gain)
        .map((way) => (
          <ActionButton key={way.text} action={() => replan(way.request)}>
            <span className="grow">{wayOutInWords(way, rules, items)}</span>
            <span className="badge good">{t('fits {count} more', { count: way.gain })}</span>
          </ActionButton>
        ))}
    </section>
  );
}
