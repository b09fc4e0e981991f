import { ChevronLeft, ChevronRight } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useId } from 'react';
import { keptStore, useStore } from '../data/store';
import { t } from '../i18n/i18n';
import { Loading } from '../ui/layout';
import './inspector.css';

const InspectorTabs = lazy(() => import('./inspector-tabs'));

const panel = keptStore<'open' | 'closed'>(localStorage, 'inspector', 'closed');

/** The panel at the right edge. While it is closed it asks the server for nothing. */
export function Inspector(): ReactNode {
  const isOpen = useStore(panel) === 'open';
  const bodyId = useId();
  const Arrow = isOpen ? ChevronRight : ChevronLeft;
  return (
    <aside className="inspector" data-open={isOpen} aria-label={t('Context and monitor')}>
      <button
        type="button"
        className="inspector-handle"
        aria-label={t('Context and monitor')}
        title={t('Context and monitor')}
        aria-expanded={isOpen}
        aria-controls={bodyId}
        onClick={() => panel.set(isOpen ? 'closed' : 'open')}
      >
        <Arrow aria-hidden />
      </button>
      <div id={bodyId} className="inspector-body" hidden={!isOpen}>
        {isOpen && (
          <Suspense fallback={<Loading />}>
            <InspectorTabs />
          </Suspense>
        )}
      </div>
    </aside>
  );
}
