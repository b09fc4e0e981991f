import { Plus, RefreshCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DataOf } from '#client/routes';
import { api } from '../../data/api';
import { useAction, useGet } from '../../data/queries';
import { useTerm } from '../../data/term';
import { withUndo } from '../../history/undo';
import { t } from '../../i18n/i18n';
import { moment } from '../../time/format';
import { ActionButton, Button } from '../../ui/buttons';
import { confirmDeletion, DialogForm, openDialog } from '../../ui/dialog';
import { Failure } from '../../ui/failure';
import { Checkbox, Input } from '../../ui/fields';
import type { Entries } from '../../ui/form';
import { Card, Entry, Loaded } from '../../ui/layout';
import { countsOf, ImportRemarks } from './import-report';

type Subscription = DataOf<'get', '/calendar/subscriptions'>['subscriptions'][number];

async function subscribe(entries: Entries): Promise<void> {
  const calendar = {
    url: entries.text('url'),
    name: entries.text('name') || undefined,
    alarms: entries.flag('alarms'),
    deadlines_as_work: entries.flag('deadlines_as_work'),
  };
  const added = async (): Promise<unknown> =>
    (await api.post('/calendar/subscriptions', calendar)).last_import;
  await withUndo(added, t('Subscribed.'));
}

function askForCalendar(): void {
  openDialog(
    t('Subscribe to a calendar'),
    <DialogForm submit={t('Subscribe')} onSubmit={subscribe}>
      <Input
        label={t('Address')}
        hint={t('An https:// or webcal:// link to an .ics calendar.')}
        name="url"
        type="url"
        required
      />
      <Input label={t('Name (optional)')} name="name" />
      <Checkbox label={t('Plan time for its deadlines')} name="deadlines_as_work" defaultChecked />
      <Checkbox label={t('Turn its alarms into reminders')} name="alarms" />
    </DialogForm>,
  );
}

function askToUnsubscribe({ id, name }: Subscription): void {
  confirmDeletion(
    t('Delete “{name}”?', { name }),
    t(
      'Its events leave your calendar. Of its assignments, those that you have begun or given a length stay.',
    ),
    () => api.delete('/calendar/subscriptions', { id }),
  );
}

function Subscribed({ subscription }: { subscription: Subscription }): ReactNode {
  const { id, name, checked_at, error, last_import } = subscription;
  const { mutate } = useAction();
  const checked = t('Checked {when}', { when: moment(checked_at, useTerm().time_zone) });
  return (
    <Entry
      title={name}
      hint={last_import ? `${checked} · ${countsOf(last_import)}` : checked}
      actions={
        <>
          <ActionButton
            icon={RefreshCw}
            label={t('Check now')}
            action={() => api.post('/calendar/subscriptions/refresh', { id })}
          />
          <Button
            icon={Trash2}
            label={t('Unsubscribe')}
            onClick={() => askToUnsubscribe(subscription)}
          />
        </>
      }
    >
      <Checkbox
        label={t('Plan time for its deadlines')}
        name="deadlines_as_work"
        defaultChecked={subscription.deadlines_as_work}
        onChange={({ target }) =>
          mutate(() =>
            api.put('/calendar/subscriptions', { deadlines_as_work: target.checked }, { id }),
          )
        }
      />
      {error && (
        <Failure details={error}>
          {t(
            'The last check failed, and its events stay as they were. If this lasts, subscribe with a new link.',
          )}
        </Failure>
      )}
      {last_import && <ImportRemarks report={last_import} />}
    </Entry>
  );
}

export function Subscriptions(): ReactNode {
  return (
    <Card
      title={t('Subscriptions')}
      hint={t('Follow another calendar, such as your exam dates. Study is planned around it.')}
      actions={
        <Button icon={Plus} onClick={askForCalendar}>
          {t('Subscribe')}
        </Button>
      }
    >
      <Loaded query={useGet('/calendar/subscriptions')}>
        {({ subscriptions }) => (
          <ul className="list">
            {subscriptions.map((subscription) => (
              <Subscribed key={subscription.id} subscription={subscription} />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
