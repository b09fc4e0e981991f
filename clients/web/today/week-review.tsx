import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useGet } from '../data/queries';
import { t } from '../i18n/i18n';
import { addDays, mondayOf, weekdayOf } from '../time/dates';
import { dateRange, duration } from '../time/format';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog';
import { Loaded } from '../ui/layout';

function Tally({
  name,
  done_minutes: done,
  planned_minutes: planned,
}: {
  name: string;
  done_minutes: number;
  planned_minutes: number;
}): ReactNode {
  return (
    <li className="tally">
      <span className="entry-title">{name}</span>
      <small>
        {t('{spent} of {planned}', { spent: duration(done), planned: duration(planned) })}
      </small>
      <progress aria-label={name} value={done} max={Math.max(planned, done, 1)} />
    </li>
  );
}

function WeekReview({ today }: { today: string }): ReactNode {
  // On a Monday, the week to look back on is the last.
  const [from, setFrom] = useState(mondayOf(weekdayOf(today) === 1 ? addDays(today, -1) : today));
  const turn = (days: number) => () => setFrom(addDays(from, days));
  return (
    <>
      <div className="row">
        <strong className="grow" aria-live="polite">
          {dateRange(from, addDays(from, 6))}
        </strong>
        <Button icon={ChevronLeft} label={t('Previous week')} onClick={turn(-7)} />
        <Button
          icon={ChevronRight}
          label={t('Next week')}
          onClick={turn(7)}
          disabled={from >= mondayOf(today)}
        />
      </div>
      <Loaded query={useGet('/planning/review', { from })}>
        {(review) =>
          review.courses.length === 0 ? (
            <p className="muted">{t('No study was planned or done in this week.')}</p>
          ) : (
            <ul className="list">
              <Tally {...review} name={t('Done, of all that was planned')} />
              {review.courses.map((course) => (
                <Tally key={`${course.course_id} ${course.task_class_id}`} {...course} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}

export function openWeekReview(today: string): void {
  openDialog(t('Week in review'), <WeekReview today={today} />);
}
