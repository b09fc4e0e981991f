import { groupBy } from '#collections';
import type { Item } from '../model/item';
import type { Model } from '../model/model';
import type { WayOut } from '../problem';
import type { Board } from '../search/board';
import { generalConcessions, goalConcessions } from './concessions';
import { type Trial, Trials } from './trials';

const MAX_WAYS_OUT = 3;
/** Each kind of concession may spend this share of the trials that those before it have left. */
const SHARES = { general: 0.5, goals: 0.5, combinations: 0.95, joined: 1 };

export interface WaysOut {
  /** The smallest first. Several concessions at once are offered only if no single one helps. */
  of(item: Item): WayOut[];
  /** Those that gain most, and of equals the smallest. */
  best(): WayOut[];
}

const sizeOf = ({ concessions }: Trial): number =>
  concessions.reduce((sum, { size }) => sum + size, 0);
const bySize = (a: Trial, b: Trial): number => sizeOf(a) - sizeOf(b);
const helps =
  ({ index }: Item) =>
  ({ gained }: Trial): boolean =>
    gained.has(index);

/** Goal by goal, since a trial is spent on every concession that might be taken back. */
function combinationsFor(trials: Trials, model: Model, items: readonly Item[]): Trial[] {
  const found: Trial[] = [];
  for (const classmates of groupBy(items, ({ goal }) => goal).values()) {
    // Each round helps at least one more item, or is the last.
    for (;;) {
      const waiting = classmates.filter((item) => !found.some(helps(item)));
      if (waiting.length === 0) break;
      const trial = trials.combine(
        [...generalConcessions(model, waiting), ...goalConcessions(model, waiting)],
        waiting,
      );
      if (!trial) break;
      found.push(trial);
    }
  }
  return found;
}

/** Tries what the student could give up so that these items, which the board leaves out, get a place. */
export function waysOutOf(board: Board, unfit: readonly Item[]): WaysOut {
  const { model } = board;
  const minutesOf = ({ gained }: Trial): number =>
    [...gained].reduce((sum, index) => sum + (model.items[index]?.minutes ?? 0), 0);
  const byGain = (a: Trial, b: Trial): number => minutesOf(b) - minutesOf(a) || bySize(a, b);
  const wayOutOf = (trial: Trial): WayOut => ({
    // Two rules may close the same time, which is then one concession.
    text: model.phrases.concessions.together([
      ...new Set(trial.concessions.map(({ text }) => text)),
    ]),
    changes: trial.concessions.map(({ change }) => change),
    gain: { items: trial.gained.size, minutes: minutesOf(trial) },
  });

  const trials = new Trials(model, board.starts());
  trials.allow(SHARES.general);
  const bySeries = trials.ofEach(generalConcessions(model, unfit));
  trials.allow(SHARES.goals);
  bySeries.push(...trials.ofEach(goalConcessions(model, unfit)));
  const bestOf = (own: Trial[]): Trial[] => own.toSorted(byGain).slice(0, 1).filter(minutesOf);
  for (const trial of bySeries.flatMap(bestOf).sort(byGain).slice(0, MAX_WAYS_OUT)) {
    const own = bySeries.find((one) => one.includes(trial));
    own?.splice(own.indexOf(trial), 0, trials.withFewestDays(trial));
  }
  const singlesFor = (item: Item): Trial[] =>
    bySeries.flatMap((own) => own.find(helps(item)) ?? []).sort(bySize);
  const bestSingles = bySeries.flatMap(bestOf);

  const unhelped = new Set(unfit.filter((item) => singlesFor(item).length === 0));
  trials.allow(SHARES.combinations);
  const combinations = combinationsFor(trials, model, [...unhelped]).sort(bySize);
  if (bestSingles.length > 1 && bestSingles.every(({ gained }) => gained.size < unfit.length)) {
    trials.allow(SHARES.joined);
    combinations.push(trials.joinBestOf(bestSingles));
  }

  return {
    of: (item) =>
      (unhelped.has(item) ? combinations.filter(helps(item)).slice(0, 1) : singlesFor(item))
        .slice(0, MAX_WAYS_OUT)
        .map(wayOutOf),
    best: () => {
      const mostAlone = Math.max(0, ...bestSingles.map(minutesOf));
      const joint = combinations
        .filter((trial) => minutesOf(trial) > mostAlone)
        .sort(byGain)
        .slice(0, 1);
      return [...bestSingles, ...joint]
        .sort(byGain)
        .slice(0, MAX_WAYS_OUT)
        .map((trial) => (trial.gained.size < unfit.length ? trials.repeat(trial) : trial))
        .sort(byGain)
        .map(wayOutOf);
    },
  };
}
