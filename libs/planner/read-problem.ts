import { type Problem, problem as problemSchema } from '#contracts/planning/problem';
import type { Rule } from '#contracts/planning/rule';
import { parseInput, Refusal } from '#contracts/refusal';
import { MAX_SECTIONS_PER_DAY } from '#contracts/values';
import { dayOfWeekOf } from '#time/dates';
import { Grid } from './grid';

function demand(holds: unknown, field: string, message: string): void {
  if (!holds) throw new Refusal('invalid-input', `${field}: ${message}`);
}

function checkTerm({ term, busy }: Problem): void {
  demand(dayOfWeekOf(term.start_date) === 1, 'term.start_date', 'must be a Monday');
  term.day_parts.forEach(([first, last], index) => {
    const previousEnd = term.day_parts[index - 1]?.[1] ?? 0;
    const field = `term.day_parts.${index}`;
    demand(previousEnd < first && first <= last, field, 'parts must be in order and not overlap');
  });
  busy.forEach(({ start_section, end_section }, index) => {
    demand(start_section <= end_section, `busy.${index}.end_section`, 'is before start_section');
  });
}

function checkClasses({ term, classes }: Problem): void {
  const grid = new Grid(term);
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
      demand(grid.holds(at.date), `${item}.at.date`, 'is outside the term');
      const endsInTime = at.start_section + duration - 1 <= MAX_SECTIONS_PER_DAY;
      demand(endsInTime, `${item}.duration`, 'runs past the end of the day');
    });
  });
}

/** Refuses a rule that names a class or an item that does not exist. */
export function checkRuleIds(
  rules: readonly Rule[],
  exists: { goal(id: number): boolean; item(id: number): boolean },
): void {
  rules.forEach((rule, index) => {
    for (const field of ['task_class_ids', 'except_task_class_ids'] as const) {
      const unknown = rule[field]?.find((id) => !exists.goal(id));
      if (unknown === undefined) continue;
      throw new Refusal('class-not-found', `rules.${index}.${field}: there is no class ${unknown}`);
    }
    for (const field of ['task_ids', 'except_task_ids'] as const) {
      const unknown = rule[field]?.find((id) => !exists.item(id));
      if (unknown === undefined) continue;
      throw new Refusal('item-not-found', `rules.${index}.${field}: there is no item ${unknown}`);
    }
  });
}

/** Checks a problem from outside, and refuses it with the offending field named. */
export function readProblem(input: unknown): Problem {
  const problem = parseInput(problemSchema, input);
  checkTerm(problem);
  checkClasses(problem);
  const goalIds = new Set(problem.classes.map(({ id }) => id));
  const itemIds = new Set(problem.classes.flatMap(({ items }) => items.map(({ id }) => id)));
  checkRuleIds(problem.rules, {
    goal: (id) => goalIds.has(id),
    item: (id) => itemIds.has(id),
  });
  return problem;
}
