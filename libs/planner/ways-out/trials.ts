import type { Item } from '../model/item';
import { Model } from '../model/model';
import type { Starts } from '../search/board';
import { squeezeIn } from '../search/search';
import { type Concession, type Series, withChanges } from './concessions';

/** More concessions at once are too much to call a small way out. */
const MAX_CONCESSIONS = 3;
/** A trial's time grows with the problem, so a larger problem gets fewer. */
const TRIALS = { most: 200, least: 24, timesItems: 16_000 };
/** The annealing steps of a trial, and of one whose gain is shown for the whole plan. */
const STEPS = { quick: 60, thorough: 600 };

export interface Trial {
  concessions: Concession[];
  /** By item index. */
  gained: ReadonlySet<number>;
}

/** Finds the smallest concessions that make room, and confirms each by solving again. */
export class Trials {
  private left: number;
  private reserve = 0;

  constructor(
    private readonly model: Model,
    private readonly starts: Starts,
  ) {
    const affordable = Math.floor(TRIALS.timesItems / model.items.length);
    this.left = Math.min(TRIALS.most, Math.max(TRIALS.least, affordable));
  }

  /** Until the next call, no more than this share of the trials that are left is spent. */
  allow(share: number): void {
    this.reserve = this.left * (1 - share);
  }

  /** For each series, its trials from the smallest concession to the largest. */
  ofEach(allSeries: readonly Series[]): Trial[][] {
    const all = allSeries.map((series) => ({
      smaller: series.slice(0, -1),
      largest: this.attempt(series.slice(-1)),
      trials: [] as Trial[],
    }));
    // Step by step across the series, so that each gets its share of the trials.
    for (let step = 0; all.some(({ smaller }) => step < smaller.length); step++) {
      for (const { smaller, largest, trials } of all) {
        const concession = smaller[step];
        const isMatched = trials.some(({ gained }) => gained.size >= largest.gained.size);
        if (concession && largest.gained.size > 0 && !isMatched)
          trials.push(this.attempt([concession]));
      }
    }
    return all.map(({ largest, trials }) => [...trials, largest]);
  }

  /** Concedes everything, and then takes back whatever the first item helped can do without. */
  combine(allSeries: readonly Series[], waiting: readonly Item[]): Trial | undefined {
    let best = this.attempt(allSeries.flatMap((series) => series.slice(-1)));
    const helped = waiting.find(({ index }) => best.gained.has(index));
    if (!helped) return undefined;

    const replace = (largest: Concession, by: Concession[]): boolean => {
      const trial = this.attempt(best.concessions.flatMap((one) => (one === largest ? by : [one])));
      if (trial.gained.has(helped.index)) best = trial;
      return best === trial;
    };
    for (const largest of best.concessions.toSorted((a, b) => b.size - a.size))
      replace(largest, []);
    for (const largest of best.concessions) {
      const series = allSeries.find((one) => one.includes(largest)) ?? [];
      series.slice(0, -1).some((smaller) => replace(largest, [smaller]));
    }
    return best.concessions.length <= MAX_CONCESSIONS ? best : undefined;
  }

  /** Concedes at once what gained most by itself. */
  joinBestOf(trials: readonly Trial[]): Trial {
    const best = trials.toSorted((a, b) => b.gained.size - a.gained.size).slice(0, MAX_CONCESSIONS);
    return this.attempt(best.flatMap(({ concessions }) => concessions));
  }

  /** A later deadline, halved down to the fewest days that gain as much. It is outside the budget. */
  withFewestDays(trial: Trial): Trial {
    const [{ change, forDays } = {}] = trial.concessions;
    if (!forDays || change?.kind !== 'extend_goal') return trial;
    let [best, tooFew, enough] = [trial, 0, change.days];
    while (enough - tooFew > 1) {
      const days = Math.floor((tooFew + enough) / 2);
      const shorter = this.solve([forDays(days)], STEPS.quick);
      if (shorter.gained.size >= trial.gained.size) [best, enough] = [shorter, days];
      else tooFew = days;
    }
    return best;
  }

  /** The same trial with a longer search. It is outside the budget. */
  repeat(trial: Trial): Trial {
    const again = this.solve(trial.concessions, STEPS.thorough);
    return again.gained.size > trial.gained.size ? again : trial;
  }

  private attempt(concessions: Concession[]): Trial {
    if (this.left - 1 < this.reserve || concessions.length === 0)
      return { concessions, gained: new Set() };
    this.left--;
    return this.solve(concessions, STEPS.quick);
  }

  private solve(concessions: Concession[], steps: number): Trial {
    const changes = concessions.map(({ change }) => change);
    const looser = new Model(withChanges(this.model.problem, changes));
    return { concessions, gained: new Set(squeezeIn(looser, this.starts, steps)) };
  }
}
