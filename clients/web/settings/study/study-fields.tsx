import type { ReactNode } from 'react';
import { t } from '../../i18n/i18n';
import { WEEKDAYS } from '../../time/dates';
import { weekdayOptions } from '../../time/format';
import { Choices, Input } from '../../ui/fields';
import type { Entries } from '../../ui/form';

export function DaysField({ name, days = WEEKDAYS }: { name: string; days?: number[] }): ReactNode {
  return (
    <Choices label={t('On these days')} name={name} options={weekdayOptions()} chosen={days} />
  );
}

/** Nothing, for every day. */
export function daysIn(entries: Entries, name: string): number[] | undefined {
  const days = entries.numbers(name);
  return days.length === WEEKDAYS.length ? undefined : days;
}

export function DailyLimitField({ minutes }: { minutes: number | null }): ReactNode {
  return (
    <Input
      label={t('Most hours a day (optional)')}
      hint={t('Without a limit, plans try to stay under six.')}
      name="max_minutes_per_day"
      type="number"
      min={0.5}
      max={24}
      step="any"
      defaultValue={minutes ? Math.round(minutes / 0.6) / 100 : ''}
    />
  );
}

export function dailyLimitIn(entries: Entries): number | null {
  return Math.round(entries.number('max_minutes_per_day') * 60) || null;
}
