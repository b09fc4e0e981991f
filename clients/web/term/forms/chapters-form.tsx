import type { ReactNode } from 'react';
import { t } from '../../i18n/i18n';
import { Checkbox, Input } from '../../ui/fields';
import {
  commonIn,
  CourseAndPriority,
  type FieldsProps,
  type KindForm,
  NameField,
} from './common-fields';
import { storedTopicsIn, TopicFields } from './topic-fields';

function Fields({ goal }: FieldsProps): ReactNode {
  return (
    <>
      <NameField goal={goal} example={t('Such as Linear algebra')} />
      <TopicFields goal={goal} label={t('Chapters')} required />
      <div className="columns">
        <Input
          label={t('Not before (optional)')}
          name="start_date"
          type="date"
          defaultValue={goal?.start_date}
        />
        <Input
          label={t('Finish by (optional)')}
          name="end_date"
          type="date"
          defaultValue={goal?.end_date}
        />
      </div>
      <CourseAndPriority goal={goal} />
      <Checkbox
        label={t('As early as possible')}
        name="rapid"
        defaultChecked={goal?.config.strategy === 'rapid'}
      />
      <Checkbox
        label={t('Also in courses that I can study during')}
        name="guest"
        defaultChecked={goal?.config.allow_filler_course ?? false}
      />
    </>
  );
}

export const chaptersForm: KindForm = {
  Fields,
  read: (entries) => ({
    ...commonIn(entries),
    start_date: entries.text('start_date') || undefined,
    end_date: entries.text('end_date') || undefined,
    config: {
      strategy: entries.flag('rapid') ? 'rapid' : 'steady',
      allow_filler_course: entries.flag('guest'),
    },
    items: storedTopicsIn(entries),
  }),
};
