import { Plus, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAgendaWith } from '../data/agenda';
import type { Agenda } from '../data/api';
import { undoLast } from '../history/undo';
import { t } from '../i18n/i18n';
import { PlanBar } from '../planning/plan-bar';
import { openEventForm } from '../reminders/event-form';
import { addDays } from '../time/dates';
import { dateRange } from '../time/format';
import { useNow } from '../time/use-now';
import { Button } from '../ui/buttons';
import { Loaded } from '../ui/layout';
import { PlanGrid } from './plan-grid';
import { type ShownDays, showWeekOf, useShownDays } from './shown-week';
import { TurnButtons } from './turn-buttons';

function WeekToolbar({ days, agenda }: { days: ShownDays; agenda?: Agenda | null }): ReactNode {
  const today = useNow().date;
  const { from, to, isWeek } = days;
  const inTerm = agenda?.days.filter((day) => day.week && from <= day.date && day.date <= to);
  // A Sunday at the left belongs to the term's week before.
  const week = inTerm?.at(isWeek ? -1 : 0)?.week;
  const otherTitle = agenda ? t('Outside the term') : t('Week');
  return (
    <header className="toolbar week-toolbar">
      <div className="grow week-title" aria-live="polite">
        <h1>{week ? t('Week {week}', { week }) : otherTitle}</h1>
        <span className="muted one-line">{dateRange(from, to)}</span>
      </div>
      <Button icon={Undo2} label={t('Undo the last change')} onClick={undoLast} />
      <Button icon={Plus} label={t('New event')} onClick={() => openEventForm()} />
      <TurnButtons days={days}>
        {' '}
        <Button onClick={() => showWeekOf(today)}>{t('Today')}</Button>
      </TurnButtons>
    </header>
  );
}

export default function WeekPage(): ReactNode {
  const days = useShownDays();
  // From the day before, for what lasts past its midnight.
  const query = useAgendaWith(addDays(days.from, -1), days.to);
  // The grid stays while other days load, since a block may be in hand.
  const [latest, setLatest] = useState(query.data);
  if (query.data && query.data !== latest) setLatest(query.data);
  return (
    <>
      <WeekToolbar days={days} agenda={query.data} />
      <PlanBar days={days} />
      {latest && (query.data || !query.error) ? (
        <PlanGrid agenda={latest} days={days} />
      ) : (
        <Loaded query={query}>{() => null}</Loaded>
      )}
    </>
  );
}
