import { type ReactNode, useState } from 'react';
import type { Term } from '../data/api';
import { FieldError } from '../i18n/errors';
import { t } from '../i18n/i18n';
import { sectionsOn } from '../time/bells';
import { weekdayOptions } from '../time/format';
import { givenTimeOf, TimeFields } from '../time/time-fields';
import type { Entries } from '../ui/entries';
import { Choices, Input, Select } from '../ui/fields';
import type { Arrangement, Meeting } from './meetings';

const RHYTHMS: Partial<Record<string, (week: number) => boolean>> = {
  all: () => true,
  odd: (week) => week % 2 === 1,
  even: (week) => week % 2 === 0,
};

const weeksOf = (term: Term): number[] =>
  Array.from({ length: term.weeks }, (_, index) => index + 1);

function weeksIn(rhythm: string, term: Term): number[] | undefined {
  const holds = RHYTHMS[rhythm];
  return holds && weeksOf(term).filter(holds);
}

/** `prefix` sets this meeting's field names apart from the others'. */
export function MeetingFields({
  prefix,
  meeting,
  term,
}: {
  prefix: string;
  meeting?: Meeting;
  term: Term;
}): ReactNode {
  const weeks = meeting?.weeks ?? weeksOf(term);
  const [rhythm, setRhythm] = useState(
    Object.keys(RHYTHMS).find((name) => weeksIn(name, term)?.join() === weeks.join()) ?? 'some',
  );
  return (
    <>
      <Choices
        label={t('Weekdays')}
        name={`${prefix}days`}
        options={weekdayOptions()}
        chosen={meeting?.days}
      />
      <TimeFields
        prefix={prefix}
        time={meeting ?? {}}
        sections={sectionsOn(term, term.start_date)}
        byClock={meeting?.by_clock ?? false}
      />
      <div className="columns">
        <Select
          label={t('Meets')}
          name={`${prefix}rhythm`}
          value={rhythm}
          onChange={({ target }) => setRhythm(target.value)}
          options={[
            ['all', t('Every week')],
            ['odd', t('In odd weeks')],
            ['even', t('In even weeks')],
            ['some', t('In chosen weeks')],
          ]}
        />
        <Input label={t('Location')} name={`${prefix}location`} defaultValue={meeting?.location} />
      </div>
      {rhythm === 'some' && (
        <Choices
          label={t('Weeks')}
          name={`${prefix}weeks`}
          options={weeksOf(term).map((week) => [week, String(week)])}
          chosen={weeks}
        />
      )}
    </>
  );
}

export function arrangementsIn(entries: Entries, prefix: string, term: Term): Arrangement[] {
  const days = entries.numbers(`${prefix}days`);
  const weeks = weeksIn(entries.text(`${prefix}rhythm`), term) ?? entries.numbers(`${prefix}weeks`);
  if (days.length === 0) throw new FieldError(`${prefix}days`, t('Choose at least one.'));
  if (weeks.length === 0) throw new FieldError(`${prefix}weeks`, t('Choose at least one.'));
  const location = entries.text(`${prefix}location`);
  return days.map((day_of_week) => ({
    day_of_week,
    weeks,
    location,
    ...givenTimeOf(entries, prefix),
  }));
}
