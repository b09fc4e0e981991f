import { lazy, type ReactNode, Suspense } from 'react';
import { ChatPanel } from '../chat/chat-panel';
import { useStore } from '../data/store';
import { useUndoKeys } from '../history/undo';
import { t } from '../i18n/i18n';
import { Inspector } from '../inspector/inspector';
import { useRepairAnnouncements } from '../planning/outlook';
import { useLiveFeed } from '../reminders/use-live-feed';
import { Loading } from '../ui/layout';
import { PAGES, WeekPage } from './pages';
import { route } from './route';
import './app.css';

const StartPage = lazy(() => import('../start/start-page'));

function Navigation({ current }: { current: string }): ReactNode {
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

export function Workspace(): ReactNode {
  const [name = ''] = useStore(route);
  const isConnected = useLiveFeed();
  useUndoKeys();
  useRepairAnnouncements();
  const CurrentPage = PAGES.find((page) => page.name === name)?.component ?? WeekPage;
  if (name === 'start')
    return (
      <Suspense fallback={<Loading />}>
        <StartPage />
      </Suspense>
    );
  return (
    <div className="workspace">
      <Navigation current={name} />
      <main>
        {!isConnected && (
          <p className="offline" role="status">
            {t('Offline. This is what was last loaded.')}
          </p>
        )}
        <Suspense fallback={<Loading />}>
          <CurrentPage />
        </Suspense>
      </main>
      <div className="side">
        <ChatPanel />
        <Inspector />
      </div>
    </div>
  );
}
