import type { ReactNode } from 'react';
import { api } from '../../data/api';
import { useGet } from '../../data/queries';
import { t } from '../../i18n/i18n';
import { OffsetChoices } from '../../reminders/offsets';
import { type Entries, Form } from '../../ui/form';
import { Card, Loaded } from '../../ui/layout';
import { showToast } from '../../ui/toasts';
import { Briefs } from './briefs';
import { Channels } from './channels';
import { DeliveryLog } from './delivery-log';
import { PushCard } from './push-card';

async function saveOffsets(entries: Entries): Promise<void> {
  const changes = entries.changed((each) => ({
    todo_offset_minutes: each.numbers('todo'),
    lesson_offset_minutes: each.numbers('lesson'),
    item_offset_minutes: each.numbers('item'),
  }));
  await api.put('/reminders/settings', changes);
  showToast(t('Saved.'));
}

function Offsets(): ReactNode {
  return (
    <Card
      title={t('When to remind you')}
      hint={t('Choose several times, or none. Each event has reminders of its own.')}
    >
      <Loaded query={useGet('/reminders/settings')}>
        {(settings) => (
          <Form key={JSON.stringify(settings)} submit={t('Save')} onSubmit={saveOffsets}>
            <div className="stack">
              <OffsetChoices
                label={t("Before a to-do's deadline")}
                name="todo"
                chosen={settings.todo_offset_minutes}
              />
              <OffsetChoices
                label={t('Before each lesson')}
                name="lesson"
                chosen={settings.lesson_offset_minutes}
              />
              <OffsetChoices
                label={t('Before each study item')}
                name="item"
                chosen={settings.item_offset_minutes}
              />
            </div>
          </Form>
        )}
      </Loaded>
    </Card>
  );
}

export function ReminderSettings(): ReactNode {
  return (
    <>
      <Offsets />
      <Briefs />
      <PushCard />
      <Channels />
      <DeliveryLog />
    </>
  );
}
