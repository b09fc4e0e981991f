import { type ProblemFile, problemFile } from '#contracts/planning/problem-file';
import type { Position } from '#contracts/planning/rule';
import { parseInput, Refusal } from '#contracts/refusal';
import { MAX_SECTIONS_PER_DAY } from '#contracts/values';
import { range } from '#collections';
import { type Calendar, spanOfSections } from '#rules/calendar';
import { checkRuleIds } from '#rules/scope';
import { addDays, dayOfWeekOf, daysBetween } from '#time/dates';
import {
  type ClockTimes,
  clockTimeOf,
  DAY_MINUTES,
  dateOfMinute,
  minuteOn,
  type Span,
  spanOn,
} from '#time/span';
import type { Plan, Problem, ProblemChange, ProblemGoal } from './problem';

// A problem file speaks in sections. This module puts it on the clock, and its plan back.

/** For a file that gives no times: a section of 45 minutes every hour from 07:00. */
const PLAIN_BELLS = range(7, 6 + MAX_SECTIONS_PER_DAY).map((hour) => ({
  start: clockTimeOf(hour * 60),
  end: clockTimeOf(hour * 60 + 45),
}));

const bellsOf = (term: ProblemFile['term']): ClockTimes[] => term.sections ?? PLAIN_BELLS;

function demand(holds: unknown, field: string, message: string): void {
  if (!holds) throw new Refusal('invalid-input', `${field}: ${message}`);
}

function checkTerm({ term, busy }: ProblemFile): void {
  demand(dayOfWeekOf(term.start_date) === 1, 'term.start_date', 'must be a Monday');
  term.day_parts.forEach(([first, last], index) => {
    const previousEnd = term.day_parts[index - 1]?.[1] ?? 0;
    const field = `term.day_parts.${index}`;
    demand(previousEnd < first && first <= last, field, 'parts must be in order and not overlap');
  });
  const bells = bellsOf(term);
  demand(
    (term.day_parts.at(-1)?.[1] ?? 0) <= bells.length,
    'term.sections',
    'fewer than day_parts has',
  );
  bells.forEach(({ start, end }, index) => {
    const isInOrder = start < end && start >= (bells[index - 1]?.end ?? '');
    demand(isInOrder, `term.sections.${index}`, 'sections must be in order and not overlap');
  });
  busy.forEach(({ start_section, end_section }, index) => {
    demand(start_section <= end_section, `busy.${index}.end_section`, 'is before start_section');
    demand(end_section <= bells.length, `busy.${index}.end_section`, 'is after the last section');
  });
}

function checkClasses({ term, classes }: ProblemFile): void {
  const longestPart = Math.max(...term.day_parts.map(([first, last]) => last - first + 1));
  const [goalIds, itemIds] = [new Set<number>(), new Set<number>()];

  classes.forEach(({ id, start_date, end_date, items }, classIndex) => {
    const field = `classes.${classIndex}`;
    demand(!goalIds.has(id), `${field}.id`, `class ${id} is listed twice`);
    demand(start_date <= end_date, `${field}.end_date`, 'is before start_date');
    goalIds.add(id);

    items.forEach(({ id: itemId, duration, at, fixed }, itemIndex) => {
      const item = `${field}.items.${itemIndex}`;
      demand(!itemIds.has(itemId), `${item}.id`, `item ${itemId} is listed twice`);
      itemIds.add(itemId);
      // A placed item may stay where it is, whatever its length.
      const tooLong = `is longer than any part of the day (${longestPart} sections)`;
      demand(at ?? duration <= longestPart, `${item}.duration`, tooLong);
      demand(at ?? !fixed, `${item}.at`, 'a fixed item needs a position');
      if (!at) return;
      const day = daysBetween(term.start_date, at.date);
      demand(day >= 0 && day < term.weeks * 7, `${item}.at.date`, 'is outside the term');
      const endsInTime = at.start_section + duration - 1 <= bellsOf(term).length;
      demand(endsInTime, `${item}.duration`, 'runs past the end of the day');
    });
  });
}

/** Checks a problem from outside, and refuses it with the offending field named. */
export function readProblemFile(input: unknown): ProblemFile {
  const problem = parseInput(problemFile, input);
  checkTerm(problem);
  checkClasses(problem);
  problem.rules.forEach((rule, index) => {
    const isByClock = 'start_time' in rule || 'end_time' in rule;
    demand(problem.term.sections ?? !isByClock, `rules.${index}`, 'clock times need term.sections');
  });
  const goalIds = new Set(problem.classes.map(({ id }) => id));
  const itemIds = new Set(problem.classes.flatMap(({ items }) => items.map(({ id }) => id)));
  checkRuleIds(problem.rules, {
    goal: (id) => goalIds.has(id),
    item: (id) => itemIds.has(id),
  });
  return problem;
}

function calendarOf({ term }: ProblemFile): Calendar {
  return range(0, term.weeks * 7 - 1).map((day) => {
    const date = addDays(term.start_date, day);
    return {
      date,
      midnight: minuteOn(date),
      weekday: (day % 7) + 1,
      week: Math.floor(day / 7) + 1,
      sections: bellsOf(term).map((times) => spanOn(date, times)),
      parts: term.day_parts,
    };
  });
}

export function problemOfFile(file: ProblemFile): Problem {
  const { term, open_from: openFrom } = file;
  const calendar = calendarOf(file);
  const spanAt = (day: number, first: number, last: number): Span | undefined =>
    calendar[day] && spanOfSections(calendar[day], first, last);
  const spanFrom = ({ date, start_section }: Position, length: number): Span | undefined =>
    spanAt(daysBetween(term.start_date, date), start_section, start_section + length - 1);

  const goals = file.classes.map((goal): ProblemGoal => ({
    id: goal.id,
    name: goal.name,
    kind: 'chapters',
    priority: 'normal',
    strategy: goal.strategy,
    allowEmbed: goal.allow_embed,
    canExtend: true,
    items: goal.items.map(({ id, name, duration, at, fixed }) => ({
      id,
      name,
      length: { sections: duration },
      window: { start: minuteOn(goal.start_date), end: minuteOn(goal.end_date) + DAY_MINUTES },
      at: at ? spanFrom(at, duration) : undefined,
      isFixed: fixed,
    })),
  }));
  const busy = file.busy.flatMap(
    ({ weeks, day_of_week, start_section, end_section, name, embeddable }) =>
      weeks.flatMap((week) => {
        const span = spanAt((week - 1) * 7 + day_of_week - 1, start_section, end_section);
        return span ? [{ ...span, name, embeddable }] : [];
      }),
  );
  const firstOpen = openFrom && bellsOf(term)[openFrom.start_section - 1];
  return {
    calendar,
    now: openFrom
      ? minuteOn(openFrom.date, firstOpen?.start ?? '23:59')
      : minuteOn(term.start_date),
    busy,
    settings: { hours: [], breakMinutes: 0, travelMinutes: 0 },
    goals,
    rules: file.rules.map((rule) => ({ rule })),
    language: file.language,
  };
}

/** A plan as `termwise plan` prints it. */
export function planFileOf(file: ProblemFile, { places, unfit, score }: Plan): object {
  const starts = bellsOf(file.term).map(({ start }) => start);
  const changeOf = (change: ProblemChange): object => {
    if (change.kind === 'allow_embed')
      return { kind: 'change_class', task_class_id: change.goalId, allow_embed: true };
    if (change.kind !== 'extend_goal') return change;
    const end = file.classes.find(({ id }) => id === change.goalId)?.end_date ?? '';
    return {
      kind: 'change_class',
      task_class_id: change.goalId,
      end_date: addDays(end, change.days),
    };
  };
  return {
    placements: places.map(({ itemId, span }) => ({
      task_id: itemId,
      date: dateOfMinute(span.start),
      start_section: starts.indexOf(clockTimeOf(span.start)) + 1,
    })),
    unplaced: unfit.map(({ itemId, verdict, reason, inTheWay, waysOut }) => ({
      task_id: itemId,
      verdict,
      reason,
      in_the_way: inTheWay,
      ways_out: waysOut.map(({ text, changes, gain }) => ({
        text,
        changes: changes.map(changeOf),
        gain: gain.items,
      })),
    })),
    score,
  };
}
