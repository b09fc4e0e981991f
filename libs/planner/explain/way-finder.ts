import { Model } from '../model';
import { squeezeIn } from '../search/squeeze';
import type { Spot } from '../spot';
import { type Ladder, type Rung, withChanges } from './ladders';

/** More concessions at once are too much to call a small way out. */
const MAX_RUNGS = 3;
/** A trial's time grows with the problem, so a larger problem gets fewer. */
const TRIALS = { most: 200, least: 40, timesTasks: 24_000 };

export interface Trial {
  rungs: Rung[];
  /** By task index. */
  gained: number[];
}

/** Finds the smallest concessions that make room, and confirms each by solving again. */
export class WayFinder {
  private trialsLeft: number;
  private reserve = 0;

  constructor(
    private readonly model: Model,
    private readonly spots: ArrayLike<Spot>,
  ) {
    const affordable = Math.floor(TRIALS.timesTasks / model.tasks.length);
    this.trialsLeft = Math.min(TRIALS.most, Math.max(TRIALS.least, affordable));
  }

  /** Until the next call, no more than this share of the trials that are left is spent. */
  allow(share: number): void {
    this.reserve = this.trialsLeft * (1 - share);
  }

  /** For each ladder, its trials from the smallest rung to the top. */
  climb(ladders: readonly Ladder[]): Trial[][] {
    const climbs = ladders.map((ladder) => ({
      rungs: ladder.slice(0, -1),
      top: this.attempt(ladder.slice(-1)),
      trials: [] as Trial[],
    }));
    // Rung by rung across the ladders, so that each gets its share of the trials.
    for (let height = 0; climbs.some(({ rungs }) => height < rungs.length); height++) {
      for (const { rungs, top, trials } of climbs) {
        const rung = rungs[height];
        const isHelped = (index: number): boolean =>
          trials.some(({ gained }) => gained.includes(index));
        if (rung && !top.gained.every(isHelped)) trials.push(this.attempt([rung]));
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
    return best.rungs.length <= MAX_RUNGS ? best : undefined;
  }

  /** Concedes at once the points that gained most by themselves. */
  joinBestOf(climbs: readonly Trial[][]): Trial {
    const tops = climbs
      .flatMap((trials) => trials.slice(-1))
      .sort((a, b) => b.gained.length - a.gained.length);
    return this.attempt(tops.slice(0, MAX_RUNGS).flatMap(({ rungs }) => rungs));
  }

  private attempt(rungs: Rung[]): Trial {
    if (this.trialsLeft - 1 < this.reserve) return { rungs, gained: [] };
    this.trialsLeft--;
    const changes = rungs.map(({ change }) => change);
    const looser = new Model(withChanges(this.model.problem, changes));
    return { rungs, gained: squeezeIn(looser, this.spots) };
  }
}
