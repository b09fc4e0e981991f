import { addDays, instantAt } from '../time/dates';
import type { Agenda, Occurrence, StudyItem } from './api';
import { type Reading, useGet } from './queries';
import { useTerm } from './term';

/** The whole term in one request, so that paging through weeks is instant and works offline. */
export function useTermAgenda(): Reading<'/schedule/agenda'> {
  const { start_date, end_date } = useTerm();
  return useGet('/schedule/agenda', { from: start_date, to: end_date });
}

/** An agenda that holds at least these days. */
export function useAgendaWith(from: string, to: string): Reading<'/schedule/agenda'> {
  const { start_date, end_date } = useTerm();
  const isInTerm = start_date <= from && to <= end_date;
  return useGet('/schedule/agenda', isInTerm ? { from: start_date, to: end_date } : { from, to });
}

export function daysOnly(agenda: Agenda, from: string, to: string): Agenda {
  return { ...agenda, days: agenda.days.filter(({ date }) => from <= date && date <= to) };
}

export function useOccurrences(from: string, to: string): Occurrence[] {
  const { time_zone } = useTerm();
  const { data } = useGet('/calendar/occurrences', {
    from: instantAt(`${from}T00:00`, time_zone),
    to: instantAt(`${addDays(to, 1)}T00:00`, time_zone),
    overlapping: true,
  });
  return data?.occurrences ?? [];
}

/** Every study item of the term, placed or not. */
export function useStudyItems(): StudyItem[] {
  const { data } = useTermAgenda();
  return data ? [...data.days.flatMap(({ items }) => items), ...data.unplaced] : [];
}
