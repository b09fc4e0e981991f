import { range } from '#collections';
import { dayOf, NOWHERE, startOf } from '../spot';
import type { Task } from '../task';
import type { Hindrance, Layout } from './layout';

/** A hard pin is the one rule that taking an item off the plan breaks. */
function pinsOn(id: number, before: Layout): Hindrance[] {
  const task = before.model.task(id);
  if (!task || task.home === NOWHERE) return [];
  const elsewhere = task.home ^ 1;
  const isPin = ({ ruleIndex = -1 }: Hindrance): boolean =>
    before.model.problem.rules[ruleIndex]?.kind === 'pin';
  return before.hindrancesAt(task, elsewhere).filter((one) => !one.isSoft && isPin(one));
}

/** Whether a hindrance binds a change by hand, which may use any run of sections. */
export function bindsByHand({ kind, isSoft }: Hindrance): boolean {
  return !isSoft && kind !== 'blocks';
}

/** The two were out of order already. */
export function wasOutOfOrder({ rival }: Hindrance, id: number, before: Layout): boolean {
  const [task, other] = [before.model.task(id), rival && before.model.task(rival.id)];
  if (!task || !other || task.home === NOWHERE || other.home === NOWHERE) return false;
  return task.index < other.index !== task.home < other.home;
}

/** No day that the task now counts on is further over the quota than it was. */
function wasAsFull({ quota }: Hindrance, task: Task, before: Layout, after: Layout): boolean {
  if (!quota) return false;
  const earlier = before.model.quotas.find(
    ({ ruleIndex, span, members }) =>
      ruleIndex === quota.ruleIndex &&
      span === quota.span &&
      members.some(({ goal }) => goal.id === task.goal.id),
  );
  const day = dayOf(task.home);
  return range(day, day + quota.span - 1).every(
    (on) =>
      after.load(quota, on) <= Math.max(quota.capOn(on), earlier ? before.load(earlier, on) : 0),
  );
}

/** Whether the hindrance is only that the class may not be studied during a course. */
function isBarredFiller({ kind }: Hindrance, task: Task, { model }: Layout): boolean {
  const allowed = { ...task, goal: { ...task.goal, allow_embed: true } };
  const barred = model.startsBarredByCourses(allowed, dayOf(task.home));
  return kind === 'course' && !(barred & (1 << startOf(task.home)));
}

/** What a task of `after` breaks where it is now, leaving out overlaps and faults that it found there. */
export function newHindrances(task: Task, before: Layout, after: Layout): Hindrance[] {
  if (task.home === NOWHERE) return pinsOn(task.id, before);
  return after
    .hindrancesAt(task, task.home)
    .filter(bindsByHand)
    .flatMap((hindrance) => {
      switch (hindrance.kind) {
        case 'item':
          return [];
        case 'course': {
          const text = `the setting that keeps ${task.goal.name} out of courses (${hindrance.text})`;
          return isBarredFiller(hindrance, task, after) ? [{ ...hindrance, text }] : [];
        }
        case 'order':
          return wasOutOfOrder(hindrance, task.id, before) ? [] : [hindrance];
        default:
          return wasAsFull(hindrance, task, before, after) ? [] : [hindrance];
      }
    });
}
