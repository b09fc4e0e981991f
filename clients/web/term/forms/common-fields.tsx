import type { ComponentProps, ReactNode } from 'react';
import { useGet } from '../../data/queries';
import { useTerm } from '../../data/term';
import { t } from '../../i18n/i18n';
import { instantAt, wallClock } from '../../time/dates';
import { Input, type Option, Select } from '../../ui/fields';
import type { Entries } from '../../ui/form';
import type { Goal, GoalChanges } from '../goal';
import './goal-form.css';

export interface FieldsProps {
  goal?: Goal;
}

/** The fields of one kind of goal, and what they come to in a request. */
export interface KindForm {
  Fields: (props: FieldsProps) => ReactNode;
  read: (entries: Entries, timeZone: string) => GoalChanges;
}

export function LengthFields({
  label,
  name = 'minutes',
  minutes,
}: {
  label: string;
  name?: string;
  minutes?: number | null;
}): ReactNode {
  const [hours, rest] = typeof minutes === 'number' ? [Math.floor(minutes / 60), minutes % 60] : [];
  return (
    <fieldset className="length-fields">
      <legend>{label}</legend>
      <Input
        label={t('hours')}
        name={`${name}_hours`}
        type="number"
        min={0}
        step="any"
        defaultValue={hours}
      />
      <Input label={t('minutes')} name={name} type="number" min={0} defaultValue={rest} />
    </fieldset>
  );
}

/** Nothing, where both fields are empty. */
export function lengthIn(entries: Entries, name = 'minutes'): number | undefined {
  if (!entries.text(name) && !entries.text(`${name}_hours`)) return undefined;
  return Math.round(entries.number(`${name}_hours`) * 60) + entries.number(name);
}

export function InstantField({
  instant,
  ...rest
}: ComponentProps<typeof Input> & { instant?: string | null }): ReactNode {
  const { time_zone } = useTerm();
  const shown = instant ? wallClock(instant, time_zone) : undefined;
  return (
    <Input type="datetime-local" defaultValue={shown && `${shown.date}T${shown.time}`} {...rest} />
  );
}

export function instantIn(entries: Entries, name: string, timeZone: string): string | null {
  return entries.text(name) ? instantAt(entries.text(name), timeZone) : null;
}

export function NameField({ goal, example }: FieldsProps & { example: string }): ReactNode {
  return (
    <Input label={t('Name')} name="name" defaultValue={goal?.name} placeholder={example} required />
  );
}

/** Shown once the courses are there, so that the stored one is chosen. */
export function CourseAndPriority({
  goal,
  onCourse,
}: FieldsProps & { onCourse?: (id: number) => void }): ReactNode {
  const courses = useGet('/course/list').data?.courses ?? [];
  const options = courses.map(({ id, course_name }): Option => [id, course_name]);
  const stored = goal?.course_id;
  if (stored && !options.some(([id]) => id === stored)) options.push([stored, t('As it is now')]);
  return (
    <div className="columns">
      {options.length > 0 && (
        <Select
          label={t('Course')}
          name="course_id"
          defaultValue={stored ?? ''}
          options={[['', t('None')], ...options]}
          onChange={({ target }) => onCourse?.(Number(target.value))}
        />
      )}
      <Select
        label={t('Priority')}
        name="priority"
        defaultValue={goal?.priority ?? 'normal'}
        options={[
          ['high', t('High')],
          ['normal', t('Normal')],
          ['low', t('Low: the first to go')],
        ]}
      />
    </div>
  );
}

export function commonIn(entries: Entries): GoalChanges {
  return {
    name: entries.text('name'),
    course_id: entries.number('course_id') || null,
    priority: entries.text('priority') as Goal['priority'],
  };
}
