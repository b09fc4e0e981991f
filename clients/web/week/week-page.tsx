import { ChevronLeft, ChevronRight, Plus, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { daysOnly, useAgendaWith } from '../data/agenda';
import { useTerm } from '../data/term';
import { undoLast } from '../history/undo';
import { t } from '../i18n/i18n';
import { PlanBar } from '../planning/plan-bar';
import { openEventForm } from '../reminders/event-form';
import { addDays, weekOf } from '../time/dates';
import { dateRange } from '../time/format';
import { useNow } from '../time/use-now';
import { Button } from '../ui/buttons';
import { Loaded } from '../ui/layout';
import { PlanGrid } from './plan-grid';
import { showWeekOf, useShownMonday } from './shown-week';

function WeekToolbar({ monday }: { monday: string }): ReactNode {
  const { start_date, weeks } = useTerm();
  const today = useNow().date;
  const week = weekOf(monday, start_date);
  return (
    <header className="toolbar week-toolbar">
      <div className="grow week-title" aria-live="polite">
        <h1>{week >= 1 && week <= weeks ? t('Week {week}', { week }) : t('Outside the term')}</h1>
        <span className="muted one-line">{dateRange(monday, addDays(monday, 6))}</span>
      </div>
      <Button icon={Undo2} label={t('Undo the last change')} onClick={undoLast} />
      <Button icon={Plus} label={t('New event')} onClick={() => openEventForm()} />
      <Button
        icon={ChevronLeft}
        label={t('Previous week')}
        onClick={() => showWeekOf(addDays(monday, -7))}
      />
      <Button onClick={() => showWeekOf(today)}>{t('Today')}</Button>
      <Button
        icon={ChevronRight}
        label={t('Next week')}
        onClick={() => showWeekOf(addDays(monday, 7))}
      />
    </header>
  );
}

export function WeekPage(): ReactNode {
  const monday = useShownMonday();
  const sunday = addDays(monday, 6);
  return (
    <>
      <WeekToolbar monday={monday} />
      <PlanBar monday={monday} />
      <Loaded query={useAgendaWith(monday, sunday)}>
        {(agenda) => <PlanGrid agenda={daysOnly(agenda, monday, sunday)} monday={monday} />}
      </Loaded>
    </>
  );
}
