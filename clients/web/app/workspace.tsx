import { type ReactNode, Suspense } from 'react';
import { useStore } from '../data/store';
import { Loading } from '../ui/layout';
import { Navigation } from './navigation';
import { PAGES } from './pages';
import { route } from './route';
import './app.css';

export function Workspace(): ReactNode {
  const [name = ''] = useStore(route);
  const CurrentPage = PAGES.find((page) => page.name === name)?.component;
  return (
    <div className="workspace">
      <Navigation current={name} />
      <main>
        <Suspense fallback={<Loading />}>{CurrentPage && <CurrentPage />}</Suspense>
      </main>
      <div className="side" />
    </div>
  );
}
