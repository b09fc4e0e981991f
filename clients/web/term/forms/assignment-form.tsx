import { type ReactNode, use, useState } from 'react';
import { useGet } from '../../data/queries';
import { type Phrase, t } from '../../i18n/i18n';
import { Checkbox, Input, type Option, Select } from '../../ui/fields';
import { KeptEntries } from '../../ui/kept-entries';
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

const AT_LESSONS = 'lessons';
const REPEATS: [rule: string, label: Phrase][] = [
  ['', 'Does not repeat'],
  ['FREQ=WEEKLY', 'Every week'],
  ['FREQ=WEEKLY;INTERVAL=2', 'Every two weeks'],
  [AT_LESSONS, 'Before each lesson of the course'],
];
const NOTABLE_ERROR = 0.15;

/** Offered where the course's work has taken notably longer or shorter than the student thought. */
function Correction({ courseId }: { courseId: number }): ReactNode {
  const factor = useGet('/planning/estimates').data?.find(
    (one) => one.course_id === courseId,
  )?.factor;
  if (!factor || Math.abs(factor - 1) < NOTABLE_ERROR) return null;
  const label = t('Plan {factor} times as long, as this course’s work has taken so far', {
    factor,
  });
  return <Checkbox label={label} name="factor" value={factor} />;
}

function Fields({ goal }: FieldsProps): ReactNode {
  const stored = goal?.before_each_lesson ? AT_LESSONS : (goal?.repeat ?? '');
  const [repeat, setRepeat] = useState(use(KeptEntries)?.raw('repeat') ?? stored);
  const [courseId, setCourseId] = useState(0);
  const hasCourses = Boolean(useGet('/course/list').data?.courses.length);
  const options = REPEATS.filter(([rule]) => hasCourses || rule !== AT_LESSONS).map(
    ([rule, label]): Option => [rule, t(label)],
  );
  if (!options.some(([rule]) => rule === stored)) options.push([stored, t('As it does now')]);
  return (
    <>
      <NameField goal={goal} example={t('Such as History essay')} />
      <LengthFields label={repeat ? t('Each takes') : t('It takes')} minutes={goal?.minutes} />
      {goal?.family && (
        <Checkbox
          label={t('Similar deadlines take as long')}
          name="for_similar"
          defaultChecked={goal.length_assumed}
        />
      )}
      {repeat !== AT_LESSONS && (
        <div className="columns wide">
          <InstantField
            label={repeat ? t('First deadline') : t('Deadline')}
            name="due_at"
            instant={goal?.due_at}
            required={Boolean(repeat || !goal)}
          />
          <InstantField
            label={t('Not before (optional)')}
            name="not_before"
            instant={goal?.not_before}
          />
        </div>
      )}
      <div className="columns">
        <Select
          label={t('Repeats')}
          name="repeat"
          options={options}
          value={repeat}
          onChange={({ target }) => setRepeat(target.value)}
        />
        {repeat && !/COUNT|UNTIL/.test(repeat) && (
          <Input
            label={t('Until (optional)')}
            name="end_date"
            type="date"
            defaultValue={stored ? goal?.end_date : ''}
          />
        )}
      </div>
      <CourseAndPriority goal={goal} onCourse={setCourseId} />
      {!goal && <Correction courseId={courseId} />}
    </>
  );
}

export const assignmentForm: KindForm = {
  Fields,
  read(entries, timeZone) {
    const repeat = entries.text('repeat');
    const [estimate = 0, factor] = [lengthIn(entries), entries.number('factor')];
    return {
      ...commonIn(entries),
      minutes: factor ? Math.ceil((estimate * factor) / 5) * 5 : estimate,
      own_estimate: factor ? estimate : undefined,
      due_at: instantIn(entries, 'due_at', timeZone),
      not_before: instantIn(entries, 'not_before', timeZone),
      repeat: repeat && repeat !== AT_LESSONS ? repeat : null,
      before_each_lesson: repeat === AT_LESSONS,
      end_date: entries.text('end_date') || undefined,
    };
  },
};
