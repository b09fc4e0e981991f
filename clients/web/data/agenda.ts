import { addDays, mondayOf } from '../time/dates';
import type { Agenda, Draft, StudyItem, Term } from './api';
import { type Reading, useGet } from './queries';
import { useTerm } from './term';

interface Dates {
  from: string;
  to: string;
}

/** Whole weeks from the Sunday before, and one more day for what lasts past its midnight. */
function datesOfTerm({ start_date, end_date }: Term): Dates {
  return { from: addDays(mondayOf(start_date), -2), to: end_date };
}

/** The whole term where it holds these days, so that paging is instant and works offline. */
function useDatesWith(from: string, to: string): Dates {
  const term = datesOfTerm(useTerm());
  return term.from <= from && to <= term.to ? term : { from, to };
}

export function useTermAgenda(): Reading<'/schedule/agenda'> {
  const { start_date, end_date } = useTerm();
  return useGet('/schedule/agenda', datesOfTerm(useTerm()), {
    select: (agenda) => agenda && daysOnly(agenda, start_date, end_date),
  });
}

/** An agenda that holds at least these days. */
export function useAgendaWith(from: string, to: string): Reading<'/schedule/agenda'> {
  return useGet('/schedule/agenda', useDatesWith(from, to));
}

/** The same days, as they will be once the draft is saved. */
export function useDraftAgenda(
  draft: Draft | undefined,
  from: string,
  to: string,
): Agenda | undefined {
  const query = { ...useDatesWith(from, to), conversation_id: draft?.conversation_id ?? '' };
  const { data } = useGet('/agent/draft-agenda', query, { enabled: Boolean(draft), gcTime: 0 });
  return (draft && data) ?? undefined;
}

export function daysOnly(agenda: Agenda, from: string, to: string): Agenda {
  return { ...agenda, days: agenda.days.filter(({ date }) => from <= date && date <= to) };
}

/** The term that holds a date, or else the current one. */
export function useTermOn(date: string): Term {
  const current = useTerm();
  const holds = ({ start_date, end_date }: Term): boolean => start_date <= date && date <= end_date;
  const terms = useGet('/term/list', undefined, { enabled: !holds(current) }).data?.terms ?? [];
  return [current, ...terms].find(holds) ?? current;
}

/** Every study item of the term, placed or not. */
export function useStudyItems(): StudyItem[] {
  const { data } = useTermAgenda();
  return data ? [...data.days.flatMap(({ items }) => items), ...data.unplaced] : [];
}
