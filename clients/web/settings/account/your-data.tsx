import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../data/api';
import { useAction } from '../../data/queries';
import { t } from '../../i18n/i18n';
import { useNow } from '../../time/use-now';
import { ActionButton, Button } from '../../ui/buttons';
import { closeDialog, openDialog } from '../../ui/dialog';
import { Input } from '../../ui/fields';
import { download, FilePicker } from '../../ui/files';
import { type Entries, Form } from '../../ui/form';
import { Card } from '../../ui/layout';
import { showToast } from '../../ui/toasts';

async function exportData(date: string): Promise<void> {
  await download(await api.open('get', '/user/export-file'), `termwise-${date}.json`);
}

async function importData(file: File): Promise<void> {
  await api.post('/user/import', file);
  showToast(t('Imported.'));
}

export function Transfer(): ReactNode {
  const { date } = useNow();
  const { mutate, isPending } = useAction();
  return (
    <Card
      title={t('Your data')}
      hint={t(
        'An export includes history and conversations, but no passwords, tokens or channel addresses. It can be imported into an account that is still empty.',
      )}
    >
      <div className="row wrap">
        <ActionButton icon={Download} action={() => exportData(date)}>
          {t('Export everything')}
        </ActionButton>
        <FilePicker
          label={isPending ? t('Importing…') : t('Import an export')}
          onFile={(file) => mutate(() => importData(file))}
        />
      </div>
    </Card>
  );
}

async function erase(entries: Entries): Promise<void> {
  await api.delete('/user/me', undefined, { password: entries.raw('password') });
  await api.tokens.write(undefined);
}

function askToErase(): void {
  openDialog(
    t('Erase your account?'),
    <Form
      danger
      submit={t('Erase for good')}
      onSubmit={erase}
      actions={<Button onClick={closeDialog}>{t('Cancel')}</Button>}
    >
      <p>
        {t('Your calendar, to-dos, conversations and memory are deleted. This cannot be undone.')}
      </p>
      <Input
        label={t('Password')}
        name="password"
        type="password"
        autoComplete="current-password"
        required
      />
    </Form>,
  );
}

export function Erasure(): ReactNode {
  return (
    <Card
      title={t('Erase the account')}
      hint={t('Deletes the account and all its data from this server.')}
      actions={
        <Button tone="danger" onClick={askToErase}>
          {t('Erase…')}
        </Button>
      }
    />
  );
}
