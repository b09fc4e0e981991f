import type { WayOut } from '#contracts/planning/problem';
import { groupBy } from '#collections';
import type { Model } from '../model';
import type { Spot } from '../spot';
import type { Task } from '../task';
import { classLaddersFor, ruleLaddersFor } from './ladders';
import { type Trial, WayFinder } from './way-finder';

const WAYS_PER_TASK = 3;
/** Each kind of concession may spend this share of the trials that those before it have left. */
const SHARES = { rules: 0.4, classes: 0.5, combinations: 0.99, lastResort: 1 };

const sizeOf = ({ rungs }: Trial): number => rungs.reduce((sum, { size }) => sum + size, 0);
const bySize = (a: Trial, b: Trial): number => sizeOf(a) - sizeOf(b);
const helps =
  ({ index }: Task) =>
  (trial: Trial): boolean =>
    trial.gained.includes(index);

/** Class by class, since a trial is spent on every concession that might be taken back. */
function combinationsFor(finder: WayFinder, model: Model, tasks: readonly Task[]): Trial[] {
  const found: Trial[] = [];
  for (const classmates of groupBy(tasks, ({ goal }) => goal).values()) {
    // Each round helps at least one more task, or is the last.
    for (;;) {
      const waiting = classmates.filter((task) => !found.some(helps(task)));
      if (waiting.length === 0) break;
      const ladders = [...ruleLaddersFor(model, waiting), ...classLaddersFor(model, waiting)];
      const indexes = waiting.map(({ index }) => index);
      const trial = finder.combine(ladders, indexes);
      if (!trial) break;
      found.push(trial);
    }
  }
  return found;
}

function wayOutOf({ rungs, gained }: Trial, { phrases }: Model): WayOut {
  return {
    // Two rules may close the same time, which is then one concession.
    text: phrases.concessions.together([...new Set(rungs.map(({ text }) => text))]),
    changes: rungs.map(({ change }) => change),
    gain: gained.length,
  };
}

/**
 * Gives a look-up of up to three ways out for each of the tasks, the smallest first.
 * Several concessions at once are offered only to a task that no single one helps.
 */
export function waysOutOf(
  model: Model,
  spots: ArrayLike<Spot>,
  misfits: readonly Task[],
): (task: Task) => WayOut[] {
  const finder = new WayFinder(model, spots);
  finder.allow(SHARES.rules);
  const climbs = finder.climb(ruleLaddersFor(model, misfits));
  finder.allow(SHARES.classes);
  climbs.push(...finder.climb(classLaddersFor(model, misfits)));
  const singlesFor = (task: Task): Trial[] =>
    climbs.flatMap((trials) => trials.find(helps(task)) ?? []).sort(bySize);

  const unhelped = misfits.filter((task) => singlesFor(task).length === 0);
  finder.allow(SHARES.combinations);
  const combinations = combinationsFor(finder, model, unhelped).sort(bySize);
  if (!unhelped.every((task) => combinations.some(helps(task)))) {
    finder.allow(SHARES.lastResort);
    combinations.push(finder.joinBestOf(climbs));
  }

  return (task) => {
    const trials = unhelped.includes(task)
      ? combinations.filter(helps(task)).slice(0, 1)
      : singlesFor(task).slice(0, WAYS_PER_TASK);
    return trials.map((trial) => wayOutOf(trial, model));
  };
}
