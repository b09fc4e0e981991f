import { type ReactNode, Suspense } from 'react';
import { useStore } from '../data/store';
import { useUndoKeys } from '../history/undo';
import { t } from '../i18n/i18n';
import { useLiveFeed } from '../reminders/use-live-feed';
import { Loading } from '../ui/layout';
import { Navigation } from './navigation';
import { PAGES } from './pages';
import { route } from './route';
import './app.css';

export function Workspace(): ReactNode {
  const [name = ''] = useStore(route);
  const isConnected = useLiveFeed();
  useUndoKeys();
  const CurrentPage = PAGES.find((page) => page.name === name)?.component;
  return (
    <div className="workspace">
      <Navigation current={name} />
      <main>
        {!isConnected && (
          <p className="offline" role="status">
            {t('Offline. This is what was last loaded.')}
          </p>
        )}
        <Suspense fallback={<Loading />}>{CurrentPage && <CurrentPage />}</Suspense>
      </main>
      <div className="side" />
    </div>
  );
}
