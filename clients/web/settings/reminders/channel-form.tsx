import { type ReactNode, useState } from 'react';
import { api } from '../../data/api';
import { type Phrase, t } from '../../i18n/i18n';
import { closeDialog, openDialog } from '../../ui/dialog';
import { Input, Select } from '../../ui/fields';
import { type Entries, Form } from '../../ui/form';
import { Copyable } from '../controls';

interface Service {
  name: Phrase;
  example: string;
  /** What its secret is called, if it takes one. */
  secret?: Phrase;
}

export const SERVICES = {
  ntfy: { name: 'ntfy', example: 'https://ntfy.sh/my-topic', secret: 'Access token (optional)' },
  feishu: {
    name: 'Feishu bot',
    example: 'https://open.feishu.cn/open-apis/bot/v2/hook/…',
    secret: 'Signing secret (optional)',
  },
  dingtalk: {
    name: 'DingTalk bot',
    example: 'https://oapi.dingtalk.com/robot/send?access_token=…',
    secret: 'Signing secret (optional)',
  },
  wecom: { name: 'WeCom bot', example: 'https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=…' },
  json: {
    name: 'Webhook',
    example: 'https://example.com/hook',
    secret: 'Signing secret (optional)',
  },
} satisfies Record<string, Service>;

type ServiceId = keyof typeof SERVICES;

function showSecret(secret: string): void {
  openDialog(
    t('Signing secret'),
    <>
      <p>{t('Copy it now. It is shown only this once.')}</p>
      <Copyable label={t('Signing secret')} value={secret} />
    </>,
  );
}

async function addChannel(service: ServiceId, entries: Entries): Promise<void> {
  const common = { url: entries.text('url'), name: entries.text('name') || undefined };
  const secret = entries.text('secret') || undefined;
  const added = await api.post(
    '/reminders/channels',
    service === 'ntfy'
      ? { kind: 'ntfy', ...common, token: secret }
      : { kind: 'webhook', ...common, format: service, secret },
  );
  if (added.secret && !secret) showSecret(added.secret);
  else closeDialog();
}

export function ChannelForm(): ReactNode {
  const [id, setId] = useState<ServiceId>('ntfy');
  const { example, secret }: Service = SERVICES[id];
  return (
    <Form submit={t('Add')} onSubmit={(entries) => addChannel(id, entries)}>
      <Select
        label={t('Service')}
        options={Object.entries(SERVICES).map(([value, { name }]) => [value, t(name)])}
        value={id}
        onChange={(event) => setId(event.target.value as ServiceId)}
      />
      <Input label={t('Address')} name="url" type="url" placeholder={example} required />
      {secret && (
        <Input label={t(secret)} name="secret" type="password" autoComplete="new-password" />
      )}
      <Input label={t('Name (optional)')} name="name" autoComplete="off" />
    </Form>
  );
}
