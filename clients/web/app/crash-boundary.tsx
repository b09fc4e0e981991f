import { Component, type ReactNode } from 'react';
import { t } from '../i18n/i18n';

/** Most often reached when the server was upgraded and this page's other scripts are gone. */
export class CrashBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <main className="empty" role="alert">
        <h1>{t('This page ran into a problem. Your plan is safe.')}</h1>
        <button className="button" onClick={() => location.reload()}>
          {t('Reload')}
        </button>
      </main>
    );
  }
}
