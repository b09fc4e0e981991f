import type { ReactNode } from 'react';
import { t } from '../i18n/i18n';
import { PAGES } from './pages';

export function Navigation({ current }: { current: string }): ReactNode {
  return (
    <nav className="navigation" aria-label={t('Pages')}>
      <img src="/icon.svg" alt="Termwise" width={28} height={28} />
      {PAGES.map(({ name, label, icon: Icon, badge: Badge }) => (
        <a key={name} href={`#/${name}`} aria-current={name === current ? 'page' : undefined}>
          <Icon aria-hidden />
          {t(label)}
          {Badge && <Badge />}
        </a>
      ))}
    </nav>
  );
}
