import { Plus, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../data/api';
import { useGet } from '../../data/queries';
import { t } from '../../i18n/i18n';
import { ActionButton, Button } from '../../ui/buttons';
import { confirmDeletion, openDialog } from '../../ui/dialog';
import { Card, Entry, Loaded } from '../../ui/layout';
import { showToast } from '../../ui/toasts';
import { Switch } from '../controls';
import { ChannelForm, SERVICES } from './channel-form';
import { type Channel, isThisBrowser } from './push';

async function sendTest({ id, name }: Channel): Promise<void> {
  const { status } = await api.post('/reminders/channels/test', { id });
  if (status === 'delivered') showToast(t('A test was delivered to {name}.', { name }));
  else
    showToast(t('The test was not delivered. Check the address; the delivery log says more.'), {
      tone: 'error',
    });
}

function askToDelete({ id, name }: Channel): void {
  confirmDeletion(t('Delete “{name}”?', { name }), t('Reminders are no longer sent there.'), () =>
    api.delete('/reminders/channels', { id }),
  );
}

function describe(channel: Channel): string {
  if (channel.kind === 'push')
    return isThisBrowser(channel) ? t('This device') : t('Another device');
  return `${t(SERVICES[channel.format ?? 'ntfy'].name)} · ${channel.host}`;
}

function ChannelEntry({ channel }: { channel: Channel }): ReactNode {
  const { id, name, enabled } = channel;
  return (
    <Entry
      title={name}
      hint={describe(channel)}
      actions={
        <>
          <ActionButton icon={Send} label={t('Send a test')} action={() => sendTest(channel)} />
          <Button icon={Trash2} label={t('Delete')} onClick={() => askToDelete(channel)} />
          <Switch
            label={name}
            isOn={enabled}
            onSwitch={(isOn) => api.put('/reminders/channels', { id, enabled: isOn })}
          />
        </>
      }
    />
  );
}

export function Channels(): ReactNode {
  return (
    <Card
      title={t('Channels')}
      hint={t('Also send reminders to ntfy, Feishu, DingTalk, WeCom or a webhook.')}
      actions={
        <Button icon={Plus} onClick={() => openDialog(t('New channel'), <ChannelForm />)}>
          {t('New channel')}
        </Button>
      }
    >
      <Loaded query={useGet('/reminders/channels')}>
        {({ channels }) => (
          <ul className="list">
            {channels.map((channel) => (
              <ChannelEntry key={channel.id} channel={channel} />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
