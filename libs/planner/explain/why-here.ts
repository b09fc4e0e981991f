import { daysOf } from '../model';
import { sizeOf } from '../sections';
import { dayOf, startsAt } from '../spot';
import type { Task } from '../task';
import { inTheWayOf } from './in-the-way';
import { type Layout, obstaclesAmong } from './layout';
import { bindsByHand } from './new-hindrances';
import { type Answer, openStarts, whyNotOn } from './why-not';

function otherBlockCount(layout: Layout, task: Task): number {
  const blockStarts = layout.model.grid.blockStarts(task.length);
  return daysOf(task).reduce((count, day) => {
    const open = openStarts(layout, task, day).byHand & blockStarts;
    return count + sizeOf(open & ~startsAt(layout.spotOf(task), day));
  }, 0);
}

function idealDayInWords(layout: Layout, task: Task): string[] {
  const { grid, phrases } = layout.model;
  const { goal, strategyDay } = task;
  if (dayOf(layout.spotOf(task)) === strategyDay) return [phrases.here.onIdealDay(goal)];
  if (task.firstDay > task.lastDay) return [];
  const ideal = phrases.here.idealDay(goal, grid.dateOf(strategyDay));
  return [ideal, ...whyNotOn(layout, task, strategyDay).reasons];
}

export function whyHere(layout: Layout, task: Task): Answer {
  const say = layout.model.phrases.here;
  const hindrances = layout.hindrancesAt(task, layout.spotOf(task));
  const faults = obstaclesAmong(hindrances.filter(bindsByHand), task);
  const preferences = hindrances.filter(({ isSoft }) => isSoft);
  const others = otherBlockCount(layout, task);
  const confining = inTheWayOf(layout, task).filter(({ kind }) => kind === 'rule');
  const reasons = [
    faults.length > 0 && say.inSpiteOf(faults),
    ...idealDayInWords(layout, task),
    preferences.length > 0 && say.against(preferences),
    confining.length > 0 && say.narrowedBy(confining),
    others === 0 ? say.noOtherBlock : say.otherBlocks(others),
  ];
  return {
    allowed: faults.length === 0,
    in_the_way: faults,
    reasons: reasons.filter((reason) => reason !== false),
  };
}

export function whyNowhere(layout: Layout, task: Task): Answer {
  const say = layout.model.phrases.here;
  const blocks = otherBlockCount(layout, task);
  if (blocks > 0) return { allowed: true, in_the_way: [], reasons: [say.notPlacedYet(blocks)] };
  const obstacles = inTheWayOf(layout, task);
  return { allowed: false, in_the_way: obstacles, reasons: [say.noBlock(obstacles)] };
}
