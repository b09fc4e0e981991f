import type { Obstacle } from '#contracts/planning/problem';
import { daysOf } from '../model';
import { sizeOf } from '../sections';
import { startsAt } from '../spot';
import type { Task } from '../task';
import type { Layout } from './layout';

const MAX_COURSES_NAMED = 4;
/** What the student can change comes first. */
const KINDS_IN_TURN: Obstacle['kind'][] = ['rule', 'order', 'item', 'course', 'past'];

/** What takes a task's positions away over all its class's dates, by kind and then by how many. */
export function inTheWayOf(layout: Layout, task: Task): Obstacle[] {
  const say = layout.model.phrases.obstacles;
  const blockStarts = layout.model.grid.blockStarts(task.length);
  if (task.firstDay > task.lastDay) {
    return [{ kind: 'class_dates', text: say.noOpenDay(task.goal) }];
  }
  if (blockStarts === 0) return [{ kind: 'blocks', text: say.tooLong(task.length) }];

  const tolls = new Map<string, { obstacle: Obstacle; toll: number }>();
  const charge = (obstacle: Obstacle, starts: number): void => {
    if (starts === 0) return;
    const toll = (tolls.get(obstacle.text)?.toll ?? 0) + sizeOf(starts);
    tolls.set(obstacle.text, { obstacle, toll });
  };
  for (const day of daysOf(task)) {
    const hindrances = layout.hindrancesButOrder(task, day).filter(({ isSoft }) => !isSoft);
    const positions = blockStarts | startsAt(task.home, day);
    // Courses and items count only where the rules would have let the task be.
    const lawful = hindrances
      .filter(({ kind, quota }) => kind === 'rule' && !quota)
      .reduce((open, { starts }) => open & ~starts, positions);
    let free = positions;
    for (const { kind, text, starts, quota } of hindrances) {
      const stake = kind === 'rule' && !quota ? positions : lawful;
      charge({ kind, text: kind === 'item' ? say.otherItems : text }, starts & stake);
      free &= ~starts;
    }
    if (layout.classmatesOf(task).length > 0) charge({ kind: 'order', text: say.order }, free);
  }

  const ranked = [...tolls.values()]
    .sort((a, b) => b.toll - a.toll)
    .map(({ obstacle }) => obstacle);
  return KINDS_IN_TURN.flatMap((turn) =>
    ranked
      .filter(({ kind }) => kind === turn)
      .slice(0, turn === 'course' ? MAX_COURSES_NAMED : undefined),
  );
}
