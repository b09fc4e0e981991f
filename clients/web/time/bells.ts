import { type ClockTimes, minuteOfDay } from '#time/span';
import type { Agenda } from '../data/api';

type Bells = Pick<Agenda['terms'][number], 'has_sections' | 'sections' | 'other_bells'>;

/** The sections to show on a date: none where the school has none. */
export function sectionsOn(term: Bells | undefined, date: string): ClockTimes[] {
  if (!term?.has_sections) return [];
  return (term.other_bells.find(({ from, to }) => from <= date && date <= to) ?? term).sections;
}

export function termIn({ days, terms }: Agenda, date: string): Agenda['terms'][number] | undefined {
  const termId = days.find((day) => day.date === date)?.term_id;
  return terms.find(({ id }) => id === termId);
}

export const sectionsIn = (agenda: Agenda, date: string): ClockTimes[] =>
  sectionsOn(termIn(agenda, date), date);

/** The number of the section that starts at most `minutes` from a time. */
export function sectionNear(
  time: string,
  sections: ClockTimes[],
  minutes: number,
): number | undefined {
  const index = sections.findIndex(
    ({ start }) => Math.abs(minuteOfDay(start) - minuteOfDay(time)) <= minutes,
  );
  return index < 0 ? undefined : index + 1;
}
