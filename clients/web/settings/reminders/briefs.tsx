import type { ReactNode } from 'react';
import { api } from '../../data/api';
import { useGet } from '../../data/queries';
import { t } from '../../i18n/i18n';
import { Checkbox, Input } from '../../ui/fields';
import { type Entries, Form } from '../../ui/form';
import { Card, Loaded } from '../../ui/layout';
import { showToast } from '../../ui/toasts';

async function save(entries: Entries): Promise<void> {
  await api.put('/planning/settings', {
    morning_brief_at: entries.flag('has_brief') ? entries.text('morning_brief_at') : null,
    deadline_warnings: entries.flag('deadline_warnings'),
  });
  showToast(t('Saved.'));
}

export function Briefs(): ReactNode {
  return (
    <Card
      title={t('News of your plan')}
      hint={t('Each comes at most once a day, through the channels below.')}
    >
      <Loaded query={useGet('/planning/settings')}>
        {({ morning_brief_at: time, deadline_warnings: warns }) => (
          <Form key={`${time} ${warns}`} submit={t('Save')} onSubmit={save}>
            <Checkbox
              label={t('Warn me when a deadline is no longer safe')}
              name="deadline_warnings"
              defaultChecked={warns}
            />
            <Checkbox
              label={t('Send me a morning brief')}
              name="has_brief"
              defaultChecked={time !== null}
            />
            <Input
              label={t('Time of the brief')}
              name="morning_brief_at"
              type="time"
              defaultValue={time ?? '07:30'}
              required
            />
          </Form>
        )}
      </Loaded>
    </Card>
  );
}
