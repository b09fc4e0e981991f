import type { ReactNode } from 'react';
import { FieldError } from '../../i18n/errors';
import { t } from '../../i18n/i18n';
import { weekdayOptions } from '../../time/format';
import { Choices, Input } from '../../ui/fields';
import {
  commonIn,
  CourseAndPriority,
  type FieldsProps,
  type KindForm,
  NameField,
} from './common-fields';

const DAY_CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const EVERY_DAY = 'FREQ=DAILY';
const USUAL_MINUTES = 30;

/** A rule that names no weekdays shows as every day, and stays as it is until they are changed. */
function daysOf(rule: string): string[] {
  return /BYDAY=([A-Z,]+)/.exec(rule.toUpperCase())?.[1]?.split(',') ?? DAY_CODES;
}

function Fields({ goal }: FieldsProps): ReactNode {
  return (
    <>
      <NameField goal={goal} example={t('Such as Vocabulary')} />
      <Choices
        label={t('On these days')}
        name="repeat"
        options={weekdayOptions().map(([day, name]) => [DAY_CODES[day - 1] ?? '', name])}
        chosen={daysOf(goal?.repeat ?? EVERY_DAY)}
      />
      <div className="columns">
        <Input
          label={t('Minutes a day')}
          name="minutes"
          type="number"
          min={1}
          defaultValue={goal?.minutes ?? USUAL_MINUTES}
          required
        />
        <Input
          label={t('Until (optional)')}
          name="end_date"
          type="date"
          defaultValue={goal?.end_date}
        />
      </div>
      <CourseAndPriority goal={goal} />
    </>
  );
}

export const habitForm: KindForm = {
  Fields,
  read(entries) {
    const days = entries.all('repeat');
    if (days.length === 0) throw new FieldError('repeat', t('Choose at least one day.'));
    return {
      ...commonIn(entries),
      minutes: entries.number('minutes'),
      repeat: days.length === DAY_CODES.length ? EVERY_DAY : `FREQ=WEEKLY;BYDAY=${days.join()}`,
      end_date: entries.text('end_date') || undefined,
    };
  },
};
