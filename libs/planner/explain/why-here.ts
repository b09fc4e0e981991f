import { daysOf } from '../model';
import { sizeOf } from '../sections';
import { dayOf, startsAt } from '../spot';
import type { Task } from '../task';
import { counted } from '../wording';
import { inTheWayOf } from './in-the-way';
import { type Layout, obstaclesAmong } from './layout';
import { bindsByHand } from './new-hindrances';
import { type Answer, dayInWords, inWords, openStarts, whyNotOn } from './why-not';

function otherBlockCount(layout: Layout, task: Task): number {
  const blockStarts = layout.model.grid.blockStarts(task.length);
  return daysOf(task).reduce((count, day) => {
    const open = openStarts(layout, task, day).byHand & blockStarts;
    return count + sizeOf(open & ~startsAt(layout.spotOf(task), day));
  }, 0);
}

function idealDayInWords(layout: Layout, task: Task): string[] {
  const { strategy, name } = task.taskClass;
  const aim = strategy === 'rapid' ? `finishing ${name} early` : `spreading ${name} evenly`;
  if (dayOf(layout.spotOf(task)) === task.strategyDay) return [`This is its ideal day for ${aim}.`];
  if (task.firstDay > task.lastDay) return [];
  const ideal = `Its ideal day for ${aim} is ${dayInWords(layout, task.strategyDay)}.`;
  return [ideal, ...whyNotOn(layout, task, task.strategyDay).reasons];
}

export function whyHere(layout: Layout, task: Task): Answer {
  const hindrances = layout.hindrancesAt(task, layout.spotOf(task));
  const faults = obstaclesAmong(hindrances.filter(bindsByHand), task);
  const preferences = hindrances.filter(({ isSoft }) => isSoft);
  const others = otherBlockCount(layout, task);
  const confining = inTheWayOf(layout, task).filter(({ kind }) => kind === 'rule');
  const reasons = [
    faults.length > 0 && `It is here in spite of ${inWords(faults)}.`,
    ...idealDayInWords(layout, task),
    preferences.length > 0 && `Here it goes against ${inWords(preferences)}.`,
    confining.length > 0 && `Its choice is narrowed by ${inWords(confining)}.`,
    others === 0
      ? 'No other block is open to it while the other items stay where they are.'
      : `It could also take ${counted(others, 'other block')} with nothing else moving.`,
  ];
  return {
    allowed: faults.length === 0,
    in_the_way: faults,
    reasons: reasons.filter((reason) => reason !== false),
  };
}

export function whyNowhere(layout: Layout, task: Task): Answer {
  const blocks = otherBlockCount(layout, task);
  if (blocks > 0) {
    const reasons = [`It is not placed yet, and could take any of ${counted(blocks, 'block')}.`];
    return { allowed: true, in_the_way: [], reasons };
  }
  const obstacles = inTheWayOf(layout, task);
  const reasons = [
    `It is not placed, and no block is open to it, because of ${inWords(obstacles)}.`,
  ];
  return { allowed: false, in_the_way: obstacles, reasons };
}
