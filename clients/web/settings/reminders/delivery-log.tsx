import { type ReactNode, useState } from 'react';
import type { DataOf } from '#client/routes';
import { useGet } from '../../data/queries';
import { useTerm } from '../../data/term';
import { type Phrase, t } from '../../i18n/i18n';
import { moment } from '../../time/format';
import { Button } from '../../ui/buttons';
import { Details } from '../../ui/failure';
import { Card, Entry } from '../../ui/layout';

type Delivery = DataOf<'get', '/reminders/deliveries'>['deliveries'][number];

/** Retries are not on the live feed. */
const WATCH_MS = 10_000;
const FIRST_SHOWN = 5;
const MAX_SHOWN = 100;

const STATUSES: Record<Delivery['status'], [label: Phrase, tone: string]> = {
  delivered: ['Delivered', 'good'],
  pending: ['Still trying', 'warn'],
  failed: ['Failed', 'error'],
};

function DeliveryEntry({ delivery }: { delivery: Delivery }): ReactNode {
  const { reminder_id, title, channel_name, status, attempts, error, updated_at } = delivery;
  const [label, tone] = STATUSES[status];
  const facts = [channel_name, moment(updated_at, useTerm().time_zone)];
  if (attempts > 1) facts.push(t('{count} attempts', { count: attempts }));
  return (
    <Entry
      title={reminder_id === null ? t('Test message') : title}
      hint={facts.join(' · ')}
      actions={<span className={`badge ${tone}`}>{t(label)}</span>}
    >
      {error && status !== 'delivered' && <Details text={error} />}
    </Entry>
  );
}

export function DeliveryLog(): ReactNode {
  const deliveries =
    useGet('/reminders/deliveries', { limit: MAX_SHOWN }, { refetchInterval: WATCH_MS }).data
      ?.deliveries ?? [];
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (deliveries.length === 0) return null;
  return (
    <Card
      title={t('Delivery log')}
      actions={
        deliveries.length > shown && (
          <Button onClick={() => setShown(MAX_SHOWN)}>{t('Show older')}</Button>
        )
      }
    >
      <ul className="list">
        {deliveries.slice(0, shown).map((delivery) => (
          <DeliveryEntry key={delivery.id} delivery={delivery} />
        ))}
      </ul>
    </Card>
  );
}
