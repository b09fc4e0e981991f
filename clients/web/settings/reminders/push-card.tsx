import type { ReactNode } from 'react';
import { useGet } from '../../data/queries';
import { t } from '../../i18n/i18n';
import { Card } from '../../ui/layout';
import { Switch } from '../controls';
import { canPush, isThisBrowser, turnPushOff, turnPushOn } from './push';

export function PushCard(): ReactNode {
  const own = useGet('/reminders/channels').data?.channels.find(isThisBrowser);
  const title = t('Notifications on this device');
  if (!canPush()) {
    return (
      <Card
        title={title}
        hint={t(
          'They need Termwise to be served over HTTPS. On an iPhone, add it to the home screen first.',
        )}
      />
    );
  }
  const isOn = own?.enabled === true && Notification.permission === 'granted';
  return (
    <Card
      title={title}
      hint={t('Reminders arrive even when Termwise is closed.')}
      actions={
        <Switch
          label={title}
          isOn={isOn}
          onSwitch={(wanted) => (wanted ? turnPushOn() : turnPushOff())}
        />
      }
    />
  );
}
