import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DataOf } from '#client/routes';
import { api } from '../../data/api';
import { useGet } from '../../data/queries';
import { withUndo } from '../../history/undo';
import { t } from '../../i18n/i18n';
import { Button } from '../../ui/buttons';
import { Checkbox, Input } from '../../ui/fields';
import { type Entries, Form } from '../../ui/form';
import { Card, Loaded } from '../../ui/layout';
import { DailyLimitField, dailyLimitIn, DaysField, daysIn } from './study-fields';

type Settings = DataOf<'get', '/planning/settings'>;

const NEW_HOURS = { start_time: '10:00', end_time: '12:00', days_of_week: [6, 7] };

function HoursFields({ hours }: Pick<Settings, 'hours'>): ReactNode {
  const [rows, setRows] = useState(() => hours.map((row, key) => ({ ...row, key })));
  const add = (): void => setRows([...rows, { ...NEW_HOURS, key: (rows.at(-1)?.key ?? 0) + 1 }]);
  return (
    <>
      {rows.map(({ key, start_time, end_time, days_of_week }, index) => (
        <div
          key={key}
          className="form-group study-hours"
          role="group"
          aria-label={t('Study hours {number}', { number: index + 1 })}
        >
          <input type="hidden" name="row" value={index} />
          <Input
            label={t('From')}
            name={`${index}.start_time`}
            type="time"
            defaultValue={start_time}
            required
          />
          <Input
            label={t('To')}
            name={`${index}.end_time`}
            type="time"
            defaultValue={end_time}
            required
          />
          <DaysField name={`${index}.days_of_week`} days={days_of_week} />
          {rows.length > 1 && (
            <Button
              icon={X}
              label={t('Remove these hours')}
              onClick={() => setRows(rows.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      <div>
        <Button icon={Plus} onClick={add}>
          {t('Add hours')}
        </Button>
      </div>
    </>
  );
}

function settingsIn(entries: Entries): Partial<Settings> {
  return {
    hours: entries.all('row').map((row) => ({
      start_time: entries.text(`${row}.start_time`),
      end_time: entries.text(`${row}.end_time`),
      days_of_week: daysIn(entries, `${row}.days_of_week`),
    })),
    max_minutes_per_day: dailyLimitIn(entries),
    max_session_minutes: entries.number('max_session_minutes'),
    break_minutes: entries.number('break_minutes'),
    travel_minutes: entries.number('travel_minutes'),
    study_on_days_off: entries.flag('study_on_days_off'),
    repair: entries.flag('repair') ? 'auto' : 'ask',
  };
}

async function save(entries: Entries): Promise<void> {
  const changes = entries.changed(settingsIn);
  if (Object.keys(changes).length === 0) return;
  await withUndo(() => api.put('/planning/settings', changes));
}

export function StudySettings(): ReactNode {
  return (
    <Card
      title={t('When you study')}
      hint={t('Every plan keeps to these. What you place by hand need not.')}
    >
      <Loaded query={useGet('/planning/settings')}>
        {(settings) => (
          // An undo, or a change in chat, gives the fields their new values.
          <Form key={JSON.stringify(settings)} submit={t('Save')} onSubmit={save}>
            <HoursFields hours={settings.hours} />
            <div className="columns">
              <DailyLimitField minutes={settings.max_minutes_per_day} />
              <Input
                label={t('Longest sitting (minutes)')}
                name="max_session_minutes"
                type="number"
                min={20}
                defaultValue={settings.max_session_minutes}
                required
              />
            </div>
            <div className="columns">
              <Input
                label={t('Break between sittings (minutes)')}
                name="break_minutes"
                type="number"
                min={0}
                defaultValue={settings.break_minutes}
                required
              />
              <Input
                label={t('Free around lessons and events (minutes)')}
                name="travel_minutes"
                type="number"
                min={0}
                defaultValue={settings.travel_minutes}
                required
              />
            </div>
            <Checkbox
              label={t('Study on days off too')}
              name="study_on_days_off"
              defaultChecked={settings.study_on_days_off}
            />
            <Checkbox
              label={t('Repair my plan without asking, if nothing is left out')}
              name="repair"
              defaultChecked={settings.repair === 'auto'}
            />
          </Form>
        )}
      </Loaded>
    </Card>
  );
}
