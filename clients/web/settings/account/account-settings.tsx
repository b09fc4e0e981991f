import type { ReactNode } from 'react';
import { api } from '../../data/api';
import { useGet } from '../../data/queries';
import { FieldError } from '../../i18n/errors';
import { t } from '../../i18n/i18n';
import { Input } from '../../ui/fields';
import { type Entries, Form } from '../../ui/form';
import { Card } from '../../ui/layout';
import { showToast } from '../../ui/toasts';
import { ApiTokens } from './api-tokens';
import { Erasure, Transfer } from './your-data';

const MIN_PASSWORD_LENGTH = 8;

async function changePassword(entries: Entries): Promise<void> {
  const new_password = entries.raw('new_password');
  if (new_password !== entries.raw('repeated'))
    throw new FieldError('repeated', t('The new passwords differ.'));
  await api.tokens.write(
    await api.put('/user/password', { old_password: entries.raw('password'), new_password }),
  );
  showToast(t('Password changed. Other devices are signed out.'));
}

function Password(): ReactNode {
  const username = useGet('/user/me').data?.username ?? '';
  return (
    <Card title={t('Password')}>
      <Form resets submit={t('Change password')} onSubmit={changePassword}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={username} />
        <div className="columns">
          <Input
            label={t('Current password')}
            name="password"
            type="password"
            autoComplete="current-password"
            required
          />
          <Input
            label={t('New password')}
            name="new_password"
            type="password"
            autoComplete="new-password"
            minLength={MIN_PASSWORD_LENGTH}
            required
          />
          <Input
            label={t('Repeat it')}
            name="repeated"
            type="password"
            autoComplete="new-password"
            required
          />
        </div>
      </Form>
    </Card>
  );
}

export function AccountSettings(): ReactNode {
  return (
    <>
      <Password />
      <ApiTokens />
      <Transfer />
      <Erasure />
    </>
  );
}
