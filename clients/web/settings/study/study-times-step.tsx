import type { ReactNode } from 'react';
import { api } from '../../data/api';
import { useGet } from '../../data/queries';
import { type Phrase, t } from '../../i18n/i18n';
import { clockRange } from '../../time/format';
import { Choices } from '../../ui/fields';
import { type Entries, Form } from '../../ui/form';
import { Loaded } from '../../ui/layout';
import { DailyLimitField, dailyLimitIn, DaysField, daysIn } from './study-fields';

const TIMES: { name: Phrase; start_time: string; end_time: string }[] = [
  { name: 'Early', start_time: '06:30', end_time: '09:00' },
  { name: 'Morning', start_time: '09:00', end_time: '12:00' },
  { name: 'Afternoon', start_time: '13:00', end_time: '18:00' },
  { name: 'Evening', start_time: '19:00', end_time: '22:00' },
  { name: 'Late', start_time: '22:00', end_time: '00:30' },
];

function save(entries: Entries): Promise<unknown> {
  const changes = entries.changed((some) => ({
    hours: TIMES.filter(({ name }) => some.all('hours').includes(name)).map(
      ({ start_time, end_time }) => ({
        start_time,
        end_time,
        days_of_week: daysIn(some, 'days_of_week'),
      }),
    ),
    max_minutes_per_day: dailyLimitIn(some),
  }));
  return api.put('/planning/settings', changes);
}

/** The short form of the study settings, for the first run. */
export function StudyTimesStep({ onDone }: { onDone: () => void }): ReactNode {
  return (
    <Loaded query={useGet('/planning/settings')}>
      {({ hours, max_minutes_per_day }) => (
        <Form submit={t('Continue')} onSubmit={save} onDone={onDone}>
          <Choices
            label={t('At these times')}
            name="hours"
            options={TIMES.map((time) => [time.name, `${t(time.name)} ${clockRange(time)}`])}
            chosen={TIMES.filter((time) =>
              hours.some((own) => clockRange(own) === clockRange(time)),
            ).map(({ name }) => name)}
          />
          <DaysField name="days_of_week" days={hours[0]?.days_of_week} />
          <DailyLimitField minutes={max_minutes_per_day} />
          <small>{t('Exact hours, breaks and travel time are in Settings.')}</small>
        </Form>
      )}
    </Loaded>
  );
}
