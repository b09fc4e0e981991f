import type { ReactNode } from 'react';
import { t } from '../i18n/i18n';

/** What a server or a provider said, in its own words. */
export function Details({ text }: { text: string }): ReactNode {
  return (
    <details>
      <summary>{t('Details')}</summary>
      <span lang="en">{text}</span>
    </details>
  );
}

interface FailureProps {
  details?: string | null;
  children: ReactNode;
}

export function Failure({ details, children }: FailureProps): ReactNode {
  return (
    <div className="notice error" role="alert">
      {children}
      {details && <Details text={details} />}
    </div>
  );
}
