import type { UseQueryResult } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { describeError } from '../i18n/errors';
import { t } from '../i18n/i18n';
import { Button } from './buttons';

interface Titled {
  title: string;
  hint?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, hint, actions, children }: Titled): ReactNode {
  return (
    <>
      <header className="toolbar">
        <h1>{title}</h1>
        <span className="muted grow">{hint}</span>
        {actions}
      </header>
      <div className="page" tabIndex={0} role="region" aria-label={title}>
        <div className="page-content">{children}</div>
      </div>
    </>
  );
}

export function Card({ title, hint, actions, children }: Titled): ReactNode {
  return (
    <section className="card stack">
      <header className="row wrap">
        <div className="grow">
          <h2>{title}</h2>
          {hint && <p className="muted">{hint}</p>}
        </div>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** One entry of a `list`. */
export function Entry({ title, hint, actions, children }: Titled): ReactNode {
  return (
    <li className="row">
      <div className="grow">
        <div className="entry-title">{title}</div>
        {hint && <small>{hint}</small>}
        {children}
      </div>
      {actions}
    </li>
  );
}

export function Empty({
  icon: Icon,
  title,
  hint,
  actions,
}: Titled & { icon: LucideIcon }): ReactNode {
  return (
    <div className="empty">
      <Icon aria-hidden />
      <strong>{title}</strong>
      <p className="muted">{hint}</p>
      {actions}
    </div>
  );
}

export function Loading(): ReactNode {
  return <div className="loading" role="progressbar" aria-label={t('Loading')} />;
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data | null>;
  /** Shown when the route has nothing to tell. */
  fallback?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Data that was loaded once stays on screen when a later request fails. */
export function Loaded<Data>({ query, fallback, children }: LoadedProps<Data>): ReactNode {
  if (query.data === null) return fallback;
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <div className="empty" role="alert">
      <p>{describeError(query.error)}</p>
      <Button onClick={() => void query.refetch()}>{t('Try again')}</Button>
    </div>
  );
}

/** CSS custom properties, by their names without the dashes. */
export function cssVariables(values: Record<string, string | number>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

const HUES = [265, 160, 55, 350, 215, 305, 110, 25];

/** A study goal's colour, the same wherever it appears. */
export const hueOf = (goalId: number): number => HUES[(goalId - 1) % HUES.length] ?? 0;
