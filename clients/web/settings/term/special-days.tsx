import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, type Term } from '../../data/api';
import { useTerm } from '../../data/term';
import { withUndo } from '../../history/undo';
import { FieldError } from '../../i18n/errors';
import { t } from '../../i18n/i18n';
import { dayName } from '../../time/format';
import { ActionButton } from '../../ui/buttons';
import { Input } from '../../ui/fields';
import { type Entries, Form } from '../../ui/form';
import { Card, Entry } from '../../ui/layout';
import { Holidays } from './holidays';
import { addDays, daysBetween, mondayOf, weekdayOf, weekOf } from '../../time/dates';

type TeachingDay = Term['make_up_days'][number]['follows'];

function datesThrough(from: string, to: string): string[] {
  return Array.from({ length: daysBetween(from, to) + 1 }, (_, offset) => addDays(from, offset));
}

/** Dates in a row, such as a week of holidays, as one run. */
export function runsOf(dates: string[]): { from: string; to: string }[] {
  const lasts = dates.filter((date) => !dates.includes(addDays(date, 1)));
  return dates
    .filter((date) => !dates.includes(addDays(date, -1)))
    .map((from, index) => ({ from, to: lasts[index] ?? from }));
}

function teachingDayOf(term: Term, date: string): TeachingDay {
  return { week: weekOf(date, term.start_date), day_of_week: weekdayOf(date) };
}

function dateOfTeachingDay(term: Term, { week, day_of_week }: TeachingDay): string {
  return addDays(mondayOf(term.start_date), (week - 1) * 7 + day_of_week - 1);
}

const dayWithin = (term: Term): { type: string; min: string; max: string } => ({
  type: 'date',
  min: term.start_date,
  max: term.end_date,
});

function DaysOff({ term }: { term: Term }): ReactNode {
  async function store(days_off: string[]): Promise<void> {
    await withUndo(() => api.put('/term', { term_id: term.id, days_off }));
  }

  function add(entries: Entries): Promise<void> {
    const from = entries.text('from');
    const to = entries.text('to') || from;
    if (to < from) throw new FieldError('to', t('The last day lies before the first.'));
    return store([...new Set([...term.days_off, ...datesThrough(from, to)])]);
  }

  return (
    <Card title={t('Days off')} hint={t('No lessons are held on these days.')}>
      <ul className="list">
        {runsOf(term.days_off).map(({ from, to }) => (
          <Entry
            key={from}
            title={from === to ? dayName(from) : `${dayName(from)} – ${dayName(to)}`}
            hint={t('{count|day|days}', { count: datesThrough(from, to).length })}
            actions={
              <ActionButton
                icon={X}
                label={t('Remove')}
                action={() => store(term.days_off.filter((date) => date < from || date > to))}
              />
            }
          />
        ))}
      </ul>
      <Form inline resets submit={t('Add')} onSubmit={add}>
        <Input label={t('First day')} name="from" required {...dayWithin(term)} />
        <Input label={t('Last day, if several')} name="to" {...dayWithin(term)} />
      </Form>
    </Card>
  );
}

function MakeUpDays({ term }: { term: Term }): ReactNode {
  async function add(entries: Entries): Promise<void> {
    const follows = teachingDayOf(term, entries.text('follows'));
    await withUndo(() =>
      api.put('/term/day', { date: entries.text('date'), kind: 'make_up', follows }),
    );
  }

  async function remove(date: string): Promise<void> {
    await withUndo(() => api.put('/term/day', { date, kind: 'normal' }));
  }

  return (
    <Card title={t('Make-up days')} hint={t("On these days another day's lessons are held.")}>
      <ul className="list">
        {term.make_up_days.map(({ date, follows }) => (
          <Entry
            key={date}
            title={dayName(date)}
            hint={t('Has the lessons of {day}', { day: dayName(dateOfTeachingDay(term, follows)) })}
            actions={<ActionButton icon={X} label={t('Remove')} action={() => remove(date)} />}
          />
        ))}
      </ul>
      <Form inline resets submit={t('Add')} onSubmit={add}>
        <Input label={t('Make-up day')} name="date" required {...dayWithin(term)} />
        <Input label={t('Has the lessons of')} name="follows" required {...dayWithin(term)} />
      </Form>
    </Card>
  );
}

export function SpecialDays(): ReactNode {
  const term = useTerm();
  return (
    <>
      <Holidays />
      <DaysOff term={term} />
      <MakeUpDays term={term} />
    </>
  );
}
