import type { ReactNode } from 'react';
import { capitalised, listOf, t } from '../i18n/i18n';
import { onOwnClock } from '../time/clock';
import { duration } from '../time/format';
import { ActionButton } from '../ui/buttons';
import { replan, useOwnDraft } from './draft';
import './planning.css';

/** What the draft's last plan could not fit, and a button for each thing that would make room. */
export function WaysOut(): ReactNode {
  const shortfall = useOwnDraft()?.shortfall;
  if (!shortfall) return null;

  const { items: count, minutes, names, reasons, ways_out } = shortfall;
  const title = t('{count|item does|items do} not fit', { count });
  return (
    <section className="chat-card stack ways-out" aria-label={title}>
      <div>
        <strong>
          {title} · {duration(minutes)}
        </strong>
        <p>{listOf(names)}</p>
      </div>
      {ways_out.map(({ text, gain, request }) => (
        <ActionButton key={text} action={() => replan(request)}>
          <span className="grow">{onOwnClock(capitalised(text))}</span>
          <span className="badge good">
            {gain >= count ? t('all fit') : t('fits {count} more', { count: gain })}
          </span>
        </ActionButton>
      ))}
      <details>
        <summary>{t('Why not planned?')}</summary>
        <ul>
          {reasons.map((reason) => (
            <li key={reason}>{onOwnClock(reason)}</li>
          ))}
        </ul>
      </details>
    </section>
  );
}
