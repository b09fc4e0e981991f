import type { Obstacle } from '#contracts/planning/problem';
import { ALL_SECTIONS, sectionsIn } from '../sections';
import { dayOf, NOWHERE, type Spot, spotAt, startsAt } from '../spot';
import type { Task } from '../task';
import { type Hindrance, type Layout, obstaclesAmong } from './layout';
import { bindsByHand, wasOutOfOrder } from './new-hindrances';

export interface Answer {
  allowed: boolean;
  in_the_way: Obstacle[];
  reasons: string[];
}

const barredBy = (hindrances: readonly Hindrance[]): number =>
  hindrances.reduce((barred, { starts }) => barred | starts, 0);

/** What holds against moving a task to a day, leaving out faults that the move would not make worse. */
function hindrancesToMove(layout: Layout, task: Task, day: number): Hindrance[] {
  const staysOnItsDay = dayOf(layout.spotOf(task)) === day;
  return layout
    .hindrancesOn(task, day)
    .filter((one) => !(one.kind === 'order' && wasOutOfOrder(one, task.id, layout)))
    .filter(({ quota, isSoft }) => !(quota && !isSoft && staysOnItsDay));
}

/** The starts of a day that a task may be moved to by hand, and those that the planner might choose. */
export function openStarts(
  layout: Layout,
  task: Task,
  day: number,
): { byHand: number; preferred: number } {
  const hindrances = hindrancesToMove(layout, task, day);
  return {
    byHand: ALL_SECTIONS & ~barredBy(hindrances.filter(bindsByHand)),
    preferred: ALL_SECTIONS & ~barredBy(hindrances),
  };
}

function othersOn(layout: Layout, task: Task, day: number): number {
  return layout.tasksOn(day).filter((other) => other !== task).length;
}

/** What speaks against a spot that is allowed. */
function drawbacksOf(layout: Layout, task: Task, spot: Spot): string[] {
  const say = layout.model.phrases.there;
  const [here, day] = [layout.spotOf(task), dayOf(spot)];
  const hindrances = layout.hindrancesAt(task, spot);
  const preferences = hindrances.filter(({ isSoft }) => isSoft);
  const drawbacks = [
    preferences.length > 0 && say.against(preferences),
    hindrances.some(({ kind }) => kind === 'blocks') && say.offBlocks,
  ];
  if (here !== NOWHERE) {
    const detour = Math.abs(day - task.strategyDay) - Math.abs(dayOf(here) - task.strategyDay);
    const others = othersOn(layout, task, day);
    drawbacks.push(
      detour > 0 && say.further(detour, layout.model.grid.dateOf(task.strategyDay)),
      others > othersOn(layout, task, dayOf(here)) && say.busier(others),
    );
  }
  return drawbacks.filter((drawback) => drawback !== false);
}

export function whyNotAt(layout: Layout, task: Task, spot: Spot): Answer {
  const say = layout.model.phrases.there;
  const day = dayOf(spot);
  const hindrances = hindrancesToMove(layout, task, day).filter(
    (one) => bindsByHand(one) && one.starts & startsAt(spot, day),
  );
  const obstacles = obstaclesAmong(hindrances, task);
  if (obstacles.length > 0) {
    return { allowed: false, in_the_way: obstacles, reasons: [say.barred(obstacles)] };
  }
  const drawbacks = drawbacksOf(layout, task, spot);
  if (drawbacks.length === 0 && layout.spotOf(task) !== NOWHERE) {
    drawbacks.push(say.noNeed);
  }
  return { allowed: true, in_the_way: [], reasons: [say.allowed, ...drawbacks] };
}

export function whyNotOn(layout: Layout, task: Task, day: number): Answer {
  const say = layout.model.phrases.there;
  const date = layout.model.grid.dateOf(day);
  const blockStarts = layout.model.grid.blockStarts(task.length);
  const { byHand, preferred } = openStarts(layout, task, day);
  const [section] = sectionsIn(preferred || byHand & blockStarts);
  if (section !== undefined) {
    const [, ...drawbacks] = whyNotAt(layout, task, spotAt(day, section - 1)).reasons;
    const offer = say.dayAllowed(date, section);
    return { allowed: true, in_the_way: [], reasons: [offer, ...drawbacks] };
  }
  const hindrances = hindrancesToMove(layout, task, day).filter(
    (one) => !one.isSoft && one.starts & (blockStarts || ALL_SECTIONS),
  );
  // What closes the whole day makes the rest beside the point.
  const closing = hindrances.filter(({ starts }) => (blockStarts & ~starts) === 0);
  const obstacles = obstaclesAmong(closing.length > 0 ? closing : hindrances, task);
  return { allowed: false, in_the_way: obstacles, reasons: [say.dayBarred(date, obstacles)] };
}
