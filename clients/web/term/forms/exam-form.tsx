import type { ReactNode } from 'react';
import { t } from '../../i18n/i18n';
import { Checkbox, Input } from '../../ui/fields';
import {
  commonIn,
  CourseAndPriority,
  type FieldsProps,
  InstantField,
  instantIn,
  type KindForm,
  LengthFields,
  lengthIn,
  NameField,
} from './common-fields';
import { storedTopicsIn, TopicFields } from './topic-fields';

const USUAL_EXAM_MINUTES = 120;

function Fields({ goal }: FieldsProps): ReactNode {
  return (
    <>
      <NameField goal={goal} example={t('Such as Calculus final')} />
      <div className="columns wide">
        <InstantField label={t('The exam starts')} name="due_at" instant={goal?.due_at} required />
        <Input
          label={t('and lasts (minutes)')}
          name="exam_minutes"
          type="number"
          min={1}
          defaultValue={goal?.exam_minutes ?? USUAL_EXAM_MINUTES}
          required
        />
      </div>
      <TopicFields goal={goal} label={t('Topics')} />
      {!goal?.items.length && (
        <LengthFields label={t('Or, with no topics, study for')} minutes={goal?.minutes} />
      )}
      <Checkbox
        label={t('Review each topic at growing distances')}
        name="reviews"
        defaultChecked={goal?.reviews ?? true}
      />
      <CourseAndPriority goal={goal} />
    </>
  );
}

export const examForm: KindForm = {
  Fields,
  read: (entries, timeZone) => ({
    ...commonIn(entries),
    due_at: instantIn(entries, 'due_at', timeZone),
    exam_minutes: entries.number('exam_minutes'),
    minutes: entries.text('items') ? undefined : lengthIn(entries),
    reviews: entries.flag('reviews'),
    items: storedTopicsIn(entries),
  }),
};
