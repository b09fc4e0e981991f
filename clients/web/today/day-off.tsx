import { type ReactNode, useState } from 'react';
import type { DataOf } from '#client/routes';
import { api } from '../data/api';
import { language, t } from '../i18n/i18n';
import { replan } from '../planning/draft';
import { ChangeList } from '../planning/receipt-card';
import { onOwnClock } from '../time/clock';
import { addDays, weekdayOf } from '../time/dates';
import { ActionButton } from '../ui/buttons';
import { closeDialog, openDialog } from '../ui/dialog';
import { Input } from '../ui/fields';
import { Form } from '../ui/form';

type Rules = { kind: 'avoid'; dates: string[] }[];

function DayOff({ today }: { today: string }): ReactNode {
  const [tried, setTried] = useState<DataOf<'post', '/planning/trial'> & { rules: Rules }>();
  async function tryOut(date: string): Promise<void> {
    const rules: Rules = [{ kind: 'avoid', dates: [date] }];
    setTried({
      ...(await api.post('/planning/trial', { rules, language: language.get() })),
      rules,
    });
  }
  const saturday = addDays(today, (13 - weekdayOf(today)) % 7);
  return (
    <>
      <Form submit={t('Try it')} onSubmit={(entries) => tryOut(entries.text('date'))}>
        <Input
          label={t('Day')}
          hint={t('Trying changes nothing.')}
          name="date"
          type="date"
          min={today}
          defaultValue={saturday}
          onChange={() => setTried(undefined)}
          required
        />
      </Form>
      {tried && (
        <>
          <p role="status" className={tried.is_possible ? 'notice good' : 'notice warn'}>
            {onOwnClock(tried.answer)}
          </p>
          <ChangeList changes={tried.changes} />
          <ActionButton action={() => replan({ rules: tried.rules }).then(closeDialog)}>
            {t('Draft it')}
          </ActionButton>
        </>
      )}
    </>
  );
}

export function openDayOff(today: string): void {
  openDialog(t('Can I take a day off?'), <DayOff today={today} />);
}
