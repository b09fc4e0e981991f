import { isDeepStrictEqual } from 'node:util';
import { IANAZone } from 'luxon';
import type { InputOf, OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { ChangeTerm, Term, TermView } from '#contracts/schedule/term';
import { groupBy, range } from '../collections';
import type { Decision } from '../decider';
import { displacing } from '../placements/displacement';
import { currentTerm, type Schedule } from '../schedule';
import { dayOfWeekOf } from '../time/dates';
import { lastDateOf } from '../time/grid';

const invalid = (message: string): Refusal => new Refusal('invalid-input', message);

export function termView(term: Term): TermView {
  return {
    id: term.id,
    start_date: term.startDate,
    end_date: lastDateOf(term),
    weeks: term.weeks,
    time_zone: term.timeZone,
    sections: term.sections,
    day_parts: term.dayParts,
  };
}

/** Morning, afternoon and evening, told apart by the clock. */
function dayPartsOf(sections: Term['sections']): Term['dayParts'] {
  const parts = groupBy(range(1, sections.length), (section) =>
    ['12:30', '18:00'].findLast((boundary) => boundary <= (sections[section - 1]?.start ?? '')),
  );
  return [...parts.values()].map((part) => [Math.min(...part), Math.max(...part)]);
}

function checkTerm({ startDate, timeZone, sections, dayParts }: Term): void {
  if (dayOfWeekOf(startDate) !== 1) throw invalid(`start_date: ${startDate} is not a Monday.`);
  if (!IANAZone.isValidZone(timeZone)) {
    throw invalid(`time_zone: "${timeZone}" is not an IANA zone such as Asia/Shanghai.`);
  }
  sections.forEach(({ start, end }, index) => {
    if (start >= end || start < (sections[index - 1]?.end ?? '')) {
      throw invalid(
        `sections.${index}: must follow the section before it and end after it starts.`,
      );
    }
  });
  dayParts.forEach(([first, last], index) => {
    if (first > last || last > sections.length || first <= (dayParts[index - 1]?.[1] ?? 0)) {
      throw invalid(
        `day_parts.${index}: must follow the part before it, within the day's sections.`,
      );
    }
  });
}

function checkLessonsFit(schedule: Schedule, term: Term): void {
  const courses = Object.values(schedule.courses).filter(({ termId }) => termId === term.id);
  for (const { name, lessons } of courses) {
    if (lessons.some(({ week }) => week > term.weeks)) {
      throw invalid(`weeks: "${name}" has lessons after week ${term.weeks}.`);
    }
    if (lessons.some(({ endSection }) => endSection > term.sections.length)) {
      throw invalid(`sections: "${name}" has lessons after section ${term.sections.length}.`);
    }
  }
}

export function changeTerm(
  schedule: Schedule,
  input: InputOf<typeof ChangeTerm>,
): Decision<ScheduleEvent, OutputOf<typeof ChangeTerm>> {
  const before = currentTerm(schedule);
  const sections = input.sections ?? before.sections;
  const keepsParts = sections.length === before.sections.length;
  const term: Term = {
    ...before,
    startDate: input.start_date ?? before.startDate,
    weeks: input.weeks ?? before.weeks,
    timeZone: input.time_zone ?? before.timeZone,
    sections,
    dayParts: input.day_parts ?? (keepsParts ? before.dayParts : dayPartsOf(sections)),
  };
  checkTerm(term);
  checkLessonsFit(schedule, term);

  const change: ScheduleEvent[] = isDeepStrictEqual(term, before)
    ? []
    : [{ type: 'TermChanged', term }];
  const { events, result: displaced } = displacing(schedule, change);
  return { events, result: { ...termView(term), displaced } };
}
