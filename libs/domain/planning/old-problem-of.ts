import type { Problem } from '#contracts/planning/problem';
import type { Plan } from '#planner/solve';
import type { Rule } from '#contracts/planning/rule';
import type { PlanChange } from '#contracts/schedule/placement';
import type { Item, TaskClass } from '#contracts/schedule/task-class';
import type { Term } from '#contracts/schedule/term';
import { range } from '../collections';
import { occupantsOn } from '../placements/occupancy';
import { currentTerm, itemOf, itemsOfClass, type Schedule, taskClassOf } from '../schedule';
import { addDays, localDateAt } from '../time/dates';
import { dateOf, isSameSlot, lastDateOf, lengthOf, slotOf } from '../time/grid';

export interface PlanRequest {
  classIds: readonly number[];
  /** Beside the standing rules and the classes' own settings, which always hold. */
  rules: readonly Rule[];
  now: Date;
}

/** A placed item keeps the length it was placed with. */
function sectionsNeeded(schedule: Schedule, item: Item): number {
  const placement = schedule.placements[item.id];
  return placement ? lengthOf(placement) : item.duration;
}

function busyTime(
  schedule: Schedule,
  term: Term,
  plannedIds: ReadonlySet<number>,
): Problem['busy'] {
  return range(1, term.weeks).flatMap((week) =>
    range(1, 7).flatMap((day) =>
      occupantsOn(schedule, dateOf(term, week, day))
        .filter(({ itemId }) => itemId === undefined || !plannedIds.has(itemId))
        .map(({ name, startSection, endSection, embeddable }) => ({
          name,
          weeks: [week],
          day_of_week: day,
          start_section: startSection,
          end_section: endSection,
          embeddable,
        })),
    ),
  );
}

function excludedBlockRules({ id, excludedBlocks }: TaskClass): Rule[] {
  const sections = excludedBlocks.flatMap((block) => [2 * block - 1, 2 * block]);
  return sections.length > 0 ? [{ kind: 'avoid', sections, task_class_ids: [id] }] : [];
}

/** States a schedule as a planning problem. Days up to today are closed. */
export function problemOf(schedule: Schedule, { classIds, rules, now }: PlanRequest): Problem {
  const term = currentTerm(schedule);
  const tomorrow = addDays(localDateAt(now, term.timeZone), 1);
  const firstOpenDate = tomorrow > term.startDate ? tomorrow : term.startDate;
  const isOpen = ({ id }: Item): boolean =>
    (schedule.placements[id]?.date ?? firstOpenDate) >= firstOpenDate;

  const taskClasses = classIds.map((classId) => taskClassOf(schedule, classId));
  const classes = taskClasses.map((taskClass) => ({
    id: taskClass.id,
    name: taskClass.name,
    start_date: taskClass.startDate > firstOpenDate ? taskClass.startDate : firstOpenDate,
    end_date: taskClass.endDate < lastDateOf(term) ? taskClass.endDate : lastDateOf(term),
    strategy: taskClass.strategy,
    allow_embed: taskClass.allowFillerCourse,
    items: itemsOfClass(schedule, taskClass.id)
      .filter(isOpen)
      .map((item) => {
        const at = schedule.placements[item.id];
        return {
          id: item.id,
          name: item.name,
          duration: sectionsNeeded(schedule, item),
          at: at ? { date: at.date, start_section: at.startSection } : null,
        };
      }),
  }));

  return {
    term: { start_date: term.startDate, weeks: term.weeks, day_parts: term.dayParts },
    busy: busyTime(
      schedule,
      term,
      new Set(classes.flatMap(({ items }) => items.map(({ id }) => id))),
    ),
    classes,
    rules: [
      ...Object.values(schedule.rules).map(({ rule }) => rule),
      ...taskClasses.flatMap(excludedBlockRules),
      ...rules,
    ],
  };
}

/** What a plan changes in the schedule that its problem was made from. */
export function changesOf(schedule: Schedule, plan: Plan): PlanChange[] {
  const targets = [
    ...plan.placements.map(({ task_id: itemId, date, start_section: startSection }) => {
      const endSection = startSection + sectionsNeeded(schedule, itemOf(schedule, itemId)) - 1;
      return { itemId, to: { date, startSection, endSection } };
    }),
    ...plan.unplaced.map(({ task_id: itemId }) => ({ itemId, to: null })),
  ];
  return targets.flatMap(({ itemId, to }) => {
    const from = schedule.placements[itemId];
    return isSameSlot(from, to) ? [] : [{ itemId, from: from ? slotOf(from) : null, to }];
  });
}
