import type { ReactNode } from 'react';
import type { Term } from '../data/api';
import { FieldError } from '../i18n/errors';
import { t } from '../i18n/i18n';
import { addDays, mondayOf } from '../time/dates';
import { numberRanges, weekdayOptions } from '../time/format';
import { givenTimeOf, TimeFields } from '../time/time-fields';
import { ActionButton } from '../ui/buttons';
import { closeDialog, DialogForm } from '../ui/dialog';
import { Input, Select } from '../ui/fields';
import type { Entries } from '../ui/form';
import type { ReadCourse } from './timetable-file';

const MAX_WEEKS = 30;

/** `1-8, 10` */
function weeksIn(text: string): number[] {
  const ranges = text.split(/[,，、]/).map((part) => {
    const [, first = '', last = first] = /^\s*(\d\d?)\s*(?:[-–~]\s*(\d\d?)\s*)?$/.exec(part) ?? [];
    return [Number(first), Number(last)] as const;
  });
  if (ranges.some(([first, last]) => first < 1 || last < first || last > MAX_WEEKS)) {
    throw new FieldError(
      'weeks',
      t('Give weeks from 1 to {max}, such as 1-8, 10.', { max: MAX_WEEKS }),
    );
  }
  const all = Array.from({ length: MAX_WEEKS }, (_, index) => index + 1);
  return all.filter((week) => ranges.some(([first, last]) => first <= week && week <= last));
}

/** A dated lesson's weeks count from where its first date says. */
function datesOf(
  before: ReadCourse | undefined,
  day: number,
  weeks: number[],
): string[] | undefined {
  const [firstDate, firstWeek = 1] = [before?.dates?.[0], before?.weeks[0]];
  if (!firstDate) return undefined;
  if (day === before?.day_of_week && weeks.join() === before.weeks.join()) return before.dates;
  return weeks.map((week) => addDays(mondayOf(firstDate), (week - firstWeek) * 7 + day - 1));
}

function courseOf(entries: Entries, { sections }: Term, before?: ReadCourse): ReadCourse {
  const [day_of_week, weeks] = [entries.number('day'), weeksIn(entries.text('weeks'))];
  const { start_section = 1, end_section = 1, start_time, end_time } = givenTimeOf(entries);
  return {
    name: entries.text('name'),
    location: entries.text('location'),
    teacher: before?.teacher,
    day_of_week,
    weeks,
    dates: datesOf(before, day_of_week, weeks),
    by_clock: start_time !== undefined,
    start_section,
    end_section,
    start_time: start_time ?? sections[start_section - 1]?.start ?? '',
    end_time: end_time ?? sections[end_section - 1]?.end ?? '',
  };
}

interface LessonFormProps {
  /** Absent for one that the file lacks. */
  course?: ReadCourse;
  term: Term;
  /** `null` leaves it out. */
  onChange: (course: ReadCourse | null) => Promise<unknown>;
}

/** Corrects one lesson of a preview. Nothing is saved yet. */
export function LessonForm({ course, term, onChange }: LessonFormProps): ReactNode {
  return (
    <DialogForm
      submit={t('Use this')}
      onSubmit={(entries) => onChange(courseOf(entries, term, course))}
      actions={
        course && (
          <ActionButton tone="quiet" action={() => onChange(null).then(closeDialog)}>
            {t('Leave it out')}
          </ActionButton>
        )
      }
    >
      {course?.doubts?.map((doubt) => (
        <p key={doubt} className="notice warn">
          {doubt}
        </p>
      ))}
      <div className="columns">
        <Input label={t('Name')} name="name" defaultValue={course?.name} required />
        <Input label={t('Location')} name="location" defaultValue={course?.location} />
      </div>
      <div className="columns">
        <Select
          label={t('Weekday')}
          name="day"
          defaultValue={course?.day_of_week}
          options={weekdayOptions()}
        />
        <Input
          label={t('In weeks')}
          name="weeks"
          defaultValue={course ? numberRanges(course.weeks) : `1–${term.weeks}`}
          required
        />
      </div>
      <TimeFields
        time={course ?? {}}
        sections={term.has_sections ? term.sections : []}
        byClock={course?.by_clock ?? false}
      />
    </DialogForm>
  );
}
