import type { Obstacle } from '#contracts/planning/problem';
import { daysOf } from '../model';
import { sizeOf } from '../sections';
import { startsAt } from '../spot';
import type { Task } from '../task';
import { dateInWords } from '../wording';
import type { Layout } from './layout';

const MAX_COURSES_NAMED = 4;
const OTHER_ITEMS: Obstacle = { kind: 'item', text: 'other items' };
const STUDY_ORDER: Obstacle = { kind: 'order', text: 'the study order' };
/** What the student can change comes first. */
const KINDS_IN_TURN: Obstacle['kind'][] = ['rule', 'order', 'item', 'course', 'past'];

function lackOfDays({ taskClass }: Task): Obstacle {
  const dates = `${dateInWords(taskClass.start_date)} to ${dateInWords(taskClass.end_date)}`;
  const text = `the dates of ${taskClass.name} (${dates}), which hold no open day of the term`;
  return { kind: 'class_dates', text };
}

/** What takes a task's positions away over all its class's dates, by kind and then by how many. */
export function inTheWayOf(layout: Layout, task: Task): Obstacle[] {
  const blockStarts = layout.model.grid.blockStarts(task.length);
  if (task.firstDay > task.lastDay) return [lackOfDays(task)];
  if (blockStarts === 0) {
    const text = `its length of ${task.length} sections, which no part of the day holds`;
    return [{ kind: 'blocks', text }];
  }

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
      charge(kind === 'item' ? OTHER_ITEMS : { kind, text }, starts & stake);
      free &= ~starts;
    }
    if (layout.classmatesOf(task).length > 0) charge(STUDY_ORDER, free);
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
