import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Theme, theme } from '../app/theme';
import { api } from '../data/api';
import { useGet } from '../data/queries';
import { useStore } from '../data/store';
import { type Language, language, t } from '../i18n/i18n';
import { type FirstDay, firstDay, type HourCycle, hourCycle } from '../time/conventions';
import { ActionButton } from '../ui/buttons';
import { Select } from '../ui/fields';
import { Card } from '../ui/layout';
import { turnPushOff } from './reminders/push';

/** Whoever uses this browser next must not get the account's reminders. */
async function signOut(): Promise<void> {
  await turnPushOff().catch(console.warn);
  await api.signOut();
}

export function GeneralSettings(): ReactNode {
  const me = useGet('/user/me').data;
  return (
    <>
      <Card title={t('Appearance')} hint={t('These apply to this browser.')}>
        <div className="columns">
          <Select
            label={t('Language')}
            options={[
              ['en', 'English'],
              ['zh', '中文'],
            ]}
            value={useStore(language)}
            onChange={(event) => language.set(event.target.value as Language)}
          />
          <Select
            label={t('Theme')}
            options={[
              ['system', t('Same as the device')],
              ['light', t('Light')],
              ['dark', t('Dark')],
            ]}
            value={useStore(theme)}
            onChange={(event) => theme.set(event.target.value as Theme)}
          />
        </div>
        <div className="columns">
          <Select
            label={t('Clock')}
            options={[
              ['usual', t('Automatic')],
              ['h12', t('12 hours')],
              ['h23', t('24 hours')],
            ]}
            value={useStore(hourCycle)}
            onChange={(event) => hourCycle.set(event.target.value as HourCycle)}
          />
          <Select
            label={t('Weeks begin on')}
            options={[
              ['usual', t('Automatic')],
              ['monday', t('Monday')],
              ['sunday', t('Sunday')],
            ]}
            value={useStore(firstDay)}
            onChange={(event) => firstDay.set(event.target.value as FirstDay)}
          />
        </div>
      </Card>
      <Card
        title={me ? t('Signed in as {name}', { name: me.username }) : t('Signed in')}
        hint={me?.is_admin ? t('You are the administrator of this server.') : undefined}
        actions={
          <ActionButton icon={LogOut} action={signOut}>
            {t('Sign out')}
          </ActionButton>
        }
      />
    </>
  );
}
