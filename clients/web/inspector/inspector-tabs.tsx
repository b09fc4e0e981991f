import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { keptStore, useStore } from '../data/store';
import { t } from '../i18n/i18n';
import { ContextTab } from './context-tab';
import { MonitorTab } from './monitor-tab';

const tab = keptStore<string>(localStorage, 'inspector-tab', 'context');

export default function InspectorTabs(): ReactNode {
  return (
    <Tabs.Root className="inspector-tabs" value={useStore(tab)} onValueChange={tab.set}>
      <Tabs.List className="toolbar" aria-label={t('Context and monitor')}>
        <Tabs.Trigger value="context">{t('Context')}</Tabs.Trigger>
        <Tabs.Trigger value="monitor">{t('Monitor')}</Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="context">
        <ContextTab />
      </Tabs.Content>
      <Tabs.Content value="monitor">
        <MonitorTab />
      </Tabs.Content>
    </Tabs.Root>
  );
}
