import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { goTo } from '../app/route';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { clamp, wallClock } from '../time/dates';
import { dateRange, moment } from '../time/format';
import { Button } from '../ui/buttons';
import { Loaded } from '../ui/layout';
import { useDaysWith } from '../week/shown-week';
import { TurnButtons } from '../week/turn-buttons';
import { WeekGrid } from '../week/week-grid';
import { dateOfStep, type Step } from './describe-step';

/** A step's time is given in whole seconds, and the step lies somewhere within that second. */
const REST_OF_SECOND_MS = 999;

export function pathOfPastWeek(step: Step): string {
  return ['history', Date.parse(step.time) + REST_OF_SECOND_MS, dateOfStep(step)]
    .filter(Boolean)
    .join('/');
}

export function PastWeek({ asOf, date }: { asOf: Date; date?: string }): ReactNode {
  const { time_zone, start_date, end_date } = useTerm();
  const days = useDaysWith(
    date ?? clamp(wallClock(asOf, time_zone).date, start_date, end_date),
    (other) => goTo(`history/${asOf.getTime()}/${other}`),
  );
  const { from, to } = days;
  const agenda = useGet('/schedule/agenda', { from, to, as_of: asOf.toISOString() });
  return (
    <>
      <header className="toolbar">
        <Button icon={ArrowLeft} label={t('Back to the history')} onClick={() => goTo('history')} />
        <h1 className="grow">{dateRange(from, to)}</h1>
        <TurnButtons days={days} />
      </header>
      <p className="past-week-note">
        {t('Lessons and study as they were on {when}', {
          when: moment(asOf.toISOString(), time_zone),
        })}
      </p>
      <Loaded query={agenda}>{(loaded) => <WeekGrid agenda={loaded} from={from} to={to} />}</Loaded>
    </>
  );
}
