import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../data/api';
import { useGet } from '../../data/queries';
import { useTerm } from '../../data/term';
import { t } from '../../i18n/i18n';
import { moment } from '../../time/format';
import { Button } from '../../ui/buttons';
import { confirmDeletion, openDialog } from '../../ui/dialog';
import { Input } from '../../ui/fields';
import { type Entries, Form } from '../../ui/form';
import { Card, Entry, Loaded } from '../../ui/layout';
import { Copyable } from '../controls';

async function createToken(entries: Entries): Promise<void> {
  const { name, token } = await api.post('/user/api-tokens', { name: entries.text('name') });
  openDialog(
    t('Your new token'),
    <>
      <p>{t('Copy it now. It is shown only this once.')}</p>
      <Copyable label={name} value={token} />
    </>,
  );
}

function askToRevoke(id: string, name: string): void {
  confirmDeletion(
    t('Delete “{name}”?', { name }),
    t('Programs that use this token lose their access.'),
    () => api.delete('/user/api-tokens', { id }),
  );
}

export function ApiTokens(): ReactNode {
  const { time_zone } = useTerm();
  return (
    <Card
      title={t('API tokens')}
      hint={t('For scripts, the command line and MCP clients.')}
      actions={
        <a href="/api/v1/docs" target="_blank" rel="noreferrer">
          {t('API reference')}
        </a>
      }
    >
      <Loaded query={useGet('/user/api-tokens')}>
        {({ tokens }) => (
          <ul className="list">
            {tokens.map(({ id, name, created_at }) => (
              <Entry
                key={id}
                title={name}
                hint={t('Created {when}', { when: moment(created_at, time_zone) })}
                actions={
                  <Button icon={Trash2} label={t('Revoke')} onClick={() => askToRevoke(id, name)} />
                }
              />
            ))}
          </ul>
        )}
      </Loaded>
      <Form inline resets submit={t('Create')} onSubmit={createToken}>
        <Input label={t('Name of a new token')} name="name" required />
      </Form>
    </Card>
  );
}
