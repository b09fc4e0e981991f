import type { ReactNode } from 'react';
import type { Term } from '../../data/api';
import { t } from '../../i18n/i18n';
import { Input, Select } from '../../ui/fields';
import type { Entries } from '../../ui/form';

type TermFacts = Pick<Term, 'name' | 'start_date' | 'weeks' | 'time_zone'>;

export function TermFields({ name, start_date, weeks, time_zone }: TermFacts): ReactNode {
  // The browser's list leaves out aliases, and the stored zone may be one.
  const zones = [...new Set([time_zone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
  return (
    <>
      <div className="columns">
        <Input
          label={t('Name')}
          name="name"
          defaultValue={name}
          placeholder={t('Such as Spring term')}
        />
        <Select
          label={t('Time zone')}
          name="time_zone"
          defaultValue={time_zone}
          options={zones.map((zone) => [zone, zone.replaceAll('_', ' ')])}
        />
      </div>
      <div className="columns">
        <Input
          label={t('First day')}
          hint={t('Week 1 is the week that holds this day.')}
          name="start_date"
          type="date"
          defaultValue={start_date}
          required
        />
        <Input
          label={t('Weeks')}
          name="weeks"
          type="number"
          min={1}
          defaultValue={weeks}
          required
        />
      </div>
    </>
  );
}

export function termFactsOf(entries: Entries): TermFacts {
  return {
    name: entries.text('name'),
    start_date: entries.text('start_date'),
    weeks: entries.number('weeks'),
    time_zone: entries.text('time_zone'),
  };
}
