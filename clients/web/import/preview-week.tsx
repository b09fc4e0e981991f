import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { clockTimeOf, DAY_MINUTES, minuteOfDay } from '#time/span';
import type { Term } from '../data/api';
import { t } from '../i18n/i18n';
import { hourName } from '../time/clock';
import { shownWeekdays } from '../time/conventions';
import {
  clockRange,
  dateRange,
  sectionRange,
  shortDate,
  weekdayName,
  weeksName,
} from '../time/format';
import { cssVariables } from '../ui/layout';
import { inLanes } from './lanes';
import type { Preview, ReadCourse } from './timetable-file';

const FRIDAY = 5;
const MIN_HOURS = 4;

function whenOf({ weeks, dates = [] }: ReadCourse): string {
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return weeksName(weeks);
  return first === last ? shortDate(first) : `${dateRange(first, last)} (${dates.length}×)`;
}

interface PreviewWeekProps {
  courses: Preview['courses'];
  term: Term;
  onOpen: (key: string) => void;
}

/** Every course at its time of the week, whichever weeks it meets in. */
export function PreviewWeek({ courses, term, onOpen }: PreviewWeekProps): ReactNode {
  const blocks = Object.entries(courses).map(([key, course]) => {
    const [start, end] = [minuteOfDay(course.start_time), minuteOfDay(course.end_time)];
    return { key, course, start, end: end > start ? end : end + DAY_MINUTES };
  });
  const firstHour = Math.floor(Math.min(...blocks.map(({ start }) => start)) / 60);
  const lastHour = Math.ceil(Math.max(...blocks.map(({ end }) => end)) / 60);
  const hours = Array.from(
    { length: Math.max(MIN_HOURS, lastHour - firstHour) },
    (_, at) => firstHour + at,
  );
  const days = shownWeekdays().filter(
    (day) => day <= FRIDAY || blocks.some(({ course }) => course.day_of_week === day),
  );
  const timeOf = (course: ReadCourse): string =>
    term.has_sections && !course.by_clock
      ? sectionRange(course.start_section, course.end_section)
      : clockRange(course);

  return (
    <div
      className="preview-week"
      role="group"
      aria-label={t('Courses')}
      style={cssVariables({ hours: hours.length })}
    >
      <ol className="preview-hours" aria-hidden>
        {hours.map((hour) => (
          <li key={hour}>{hourName(clockTimeOf(hour * 60))}</li>
        ))}
      </ol>
      {days.map((day) => (
        <section key={day} aria-label={weekdayName(day)}>
          <h2>{weekdayName(day)}</h2>
          <div className="preview-day">
            {inLanes(blocks.filter(({ course }) => course.day_of_week === day)).map(
              ({ key, course, start, end, lane, lanes }) => (
                <button
                  key={key}
                  type="button"
                  className={course.doubts ? 'preview-lesson doubtful' : 'preview-lesson'}
                  style={cssVariables({
                    from: start / 60 - firstHour,
                    length: (end - start) / 60,
                    lane,
                    lanes,
                  })}
                  onClick={() => onOpen(key)}
                >
                  <b>
                    {course.doubts && <TriangleAlert role="img" aria-label={t('Worth checking')} />}
                    {course.name}
                  </b>{' '}
                  <span>{timeOf(course)}</span> <span>{whenOf(course)}</span>{' '}
                  <span>{course.location}</span>
                </button>
              ),
            )}
          </div>
        </section>
      ))}
    </div>
  );
}
