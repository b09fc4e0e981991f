import type { ReactNode } from 'react';
import { api } from '../data/api';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { addDays, instantAt } from '../time/dates';
import { useNow } from '../time/use-now';
import { ActionButton } from '../ui/buttons';
import { closeDialog, openDialog } from '../ui/dialog';
import { Input } from '../ui/fields';
import { Form } from '../ui/form';
import { describeOffset } from './offsets';
import { dismiss, type Reminder } from './reminder';

const USUAL_MINUTES = [10, 30, 60, 180];
const MORNING = '09:00';

export function openSnoozeForm({ id, title }: Reminder, earlierIds: number[]): void {
  openDialog(t('Snooze “{title}”', { title }), <SnoozeForm id={id} earlierIds={earlierIds} />);
}

function SnoozeForm({ id, earlierIds }: { id: number; earlierIds: number[] }): ReactNode {
  const { time_zone } = useTerm();
  const now = useNow();

  async function snooze(length: { minutes: number } | { until: string }): Promise<void> {
    await api.post('/reminders/snooze', { id, ...length });
    await dismiss(earlierIds);
    closeDialog();
  }

  return (
    <>
      <div className="row wrap">
        {USUAL_MINUTES.map((minutes) => (
          <ActionButton key={minutes} action={() => snooze({ minutes })}>
            {describeOffset(minutes)}
          </ActionButton>
        ))}
      </div>
      <Form
        inline
        submit={t('Snooze')}
        onSubmit={(entries) => snooze({ until: instantAt(entries.text('until'), time_zone) })}
      >
        <Input
          label={t('Or until')}
          name="until"
          type="datetime-local"
          required
          min={`${now.date}T${now.time}`}
          defaultValue={`${addDays(now.date, 1)}T${MORNING}`}
        />
      </Form>
    </>
  );
}
