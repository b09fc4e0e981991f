import type { WayOut } from '#contracts/planning/problem';
import { groupBy } from '#domain/collections';
import { Model } from '../model';
import { squeezeIn } from '../search/squeeze';
import type { Spot } from '../spot';
import type { Task } from '../task';
import { type Ladder, laddersFor, type Rung, withChanges } from './ladders';

const WAYS_PER_TASK = 3;
/** A trial's time grows with the problem, so a larger problem gets fewer. */
const TRIALS = { most: 200, least: 30, timesTasks: 28_000 };
/** The part of the trials that is kept for tasks that no single concession helps. */
const COMBINING_SHARE = 0.5;

interface Trial {
  rungs: Rung[];
  /** By task index. */
  gained: number[];
}

const sizeOf = ({ rungs }: Trial): number => rungs.reduce((sum, { size }) => sum + size, 0);

/** Finds the smallest concessions that make room, and confirms each by solving again. */
class WayFinder {
  private trialsLeft: number;
  private readonly reserve: number;

  constructor(
    private readonly model: Model,
    private readonly spots: ArrayLike<Spot>,
  ) {
    const affordable = Math.floor(TRIALS.timesTasks / model.tasks.length);
    this.trialsLeft = Math.min(TRIALS.most, Math.max(TRIALS.least, affordable));
    this.reserve = this.trialsLeft * COMBINING_SHARE;
  }

  /** For each ladder, its trials from the smallest rung to the top. */
  climb(ladders: readonly Ladder[]): Trial[][] {
    const climbs = ladders.map((ladder) => ({
      rungs: ladder.slice(0, -1),
      top: this.attempt(ladder.slice(-1), this.reserve),
      trials: [] as Trial[],
    }));
    // Rung by rung across the ladders, so that each gets its share of the trials.
    for (let height = 0; climbs.some(({ rungs }) => height < rungs.length); height++) {
      for (const { rungs, top, trials } of climbs) {
        const rung = rungs[height];
        const isHelped = (index: number): boolean =>
          trials.some(({ gained }) => gained.includes(index));
        if (rung && !top.gained.every(isHelped)) trials.push(this.attempt([rung], this.reserve));
      }
    }
    return climbs.map(({ top, trials }) => [...trials, top]);
  }

  /** Concedes everything, and then takes back whatever the first task helped can do without. */
  combine(ladders: readonly Ladder[], waiting: readonly number[]): Trial | undefined {
    let best = this.attempt(ladders.flatMap((ladder) => ladder.slice(-1)));
    const helped = waiting.find((index) => best.gained.includes(index));
    if (helped === undefined) return undefined;

    const replace = (top: Rung, lower: Rung[]): boolean => {
      const trial = this.attempt(best.rungs.flatMap((rung) => (rung === top ? lower : [rung])));
      if (trial.gained.includes(helped)) best = trial;
      return best === trial;
    };
    for (const top of best.rungs.toSorted((a, b) => b.size - a.size)) replace(top, []);
    for (const top of best.rungs) {
      const ladder = ladders.find((rungs) => rungs.includes(top)) ?? [];
      ladder.slice(0, -1).some((rung) => replace(top, [rung]));
    }
    // If the trials ran out, what is left is too much to call a small way out.
    return best.rungs.length <= WAYS_PER_TASK ? best : undefined;
  }

  private attempt(rungs: Rung[], reserve = 0): Trial {
    if (this.trialsLeft <= reserve) return { rungs, gained: [] };
    this.trialsLeft--;
    const changes = rungs.map(({ change }) => change);
    const looser = new Model(withChanges(this.model.problem, changes));
    return { rungs, gained: squeezeIn(looser, this.spots) };
  }
}

/** Gives a look-up of up to three ways out for each of the tasks, the smallest first. */
export function waysOutOf(
  model: Model,
  spots: ArrayLike<Spot>,
  misfits: readonly Task[],
): (task: Task) => WayOut[] {
  const finder = new WayFinder(model, spots);
  const found = finder.climb(laddersFor(model, misfits));
  const trialsFor = ({ index }: Task): Trial[] =>
    found.flatMap((trials) => trials.find(({ gained }) => gained.includes(index)) ?? []);

  // Class by class, since a trial is spent on every concession that might be taken back.
  for (const classmates of groupBy(misfits, ({ taskClass }) => taskClass).values()) {
    // Each round helps at least one more task, or is the last.
    for (;;) {
      const waiting = classmates.filter((task) => trialsFor(task).length === 0);
      const indexes = waiting.map(({ index }) => index);
      const trial = waiting.length > 0 && finder.combine(laddersFor(model, waiting), indexes);
      if (!trial) break;
      found.push([trial]);
    }
  }

  return (task) =>
    trialsFor(task)
      .sort((a, b) => sizeOf(a) - sizeOf(b))
      .slice(0, WAYS_PER_TASK)
      .map(({ rungs, gained }) => ({
        // Two rules may close the same time, which is then one concession.
        text: model.phrases.concessions.together([...new Set(rungs.map(({ text }) => text))]),
        changes: rungs.map(({ change }) => change),
        gain: gained.length,
      }));
}
