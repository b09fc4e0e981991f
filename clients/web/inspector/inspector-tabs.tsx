import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { keptStore, useStore } from '../data/store';
import { t } from '../i18n/i18n';
import { ContextTab } from './context-tab';
import { MonitorTab } from './monitor-tab';

const TABS = [
  ['context', 'Context'],
  ['monitor', 'Monitor'],
] as const;

const tab = keptStore<string>(localStorage, 'inspector-tab', 'context');

function focusOtherTab({ key, currentTarget }: KeyboardEvent): void {
  if (key === 'ArrowLeft' || key === 'ArrowRight')
    currentTarget.querySelector<HTMLElement>('[aria-selected=false]')?.focus();
}

export default function InspectorTabs(): ReactNode {
  const chosen = useStore(tab);
  const id = useId();
  return (
    <div className="inspector-tabs">
      <div
        className="toolbar"
        role="tablist"
        aria-label={t('Context and monitor')}
        onKeyDown={focusOtherTab}
      >
        {TABS.map(([name, label]) => (
          <button
            key={name}
            id={id + name}
            role="tab"
            aria-selected={name === chosen}
            tabIndex={name === chosen ? 0 : -1}
            onFocus={() => tab.set(name)}
            onClick={() => tab.set(name)}
          >
            {t(label)}
          </button>
        ))}
      </div>
      <div role="tabpanel" tabIndex={0} aria-labelledby={id + chosen}>
        {chosen === 'monitor' ? <MonitorTab /> : <ContextTab />}
      </div>
    </div>
  );
}
