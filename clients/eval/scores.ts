import { groupBy } from '#collections';
import type { Trial } from './trial';

export interface Scores {
  cases: number;
  trials: number;
  /** The chance that one trial of a case passes. */
  pass_1: number;
  /** The share of cases that passed all k trials; `null` if none was tried so often. */
  pass_k: number | null;
  harmful: number;
  errors: number;
  /** These three are means per trial. */
  model_calls: number;
  prompt_tokens: number;
  completion_tokens: number;
  /** From a message to the end of its answer. */
  median_seconds: number;
  p95_seconds: number;
}

const mean = (numbers: number[]): number =>
  numbers.reduce((total, one) => total + one, 0) / numbers.length;

/** By nearest rank. */
function percentile(numbers: number[], share: number): number {
  return numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1] ?? 0;
}

const passRate = (trials: Trial[]): number =>
  mean(trials.map(({ verdict }) => Number(verdict === 'passed')));

/** `trials` must not be empty. */
export function scoresOf(trials: Trial[], k: number): Scores {
  const byCase = [...groupBy(trials, (trial) => trial.case).values()];
  const fullyTried = byCase.filter(({ length }) => length === k);
  const seconds = trials.flatMap(({ exchanges }) => exchanges.map((one) => one.seconds));
  return {
    cases: byCase.length,
    trials: trials.length,
    pass_1: mean(byCase.map(passRate)),
    pass_k:
      fullyTried.length > 0 ? mean(fullyTried.map((all) => Number(passRate(all) === 1))) : null,
    harmful: trials.filter(({ verdict }) => verdict === 'harmful').length,
    errors: trials.filter(({ verdict }) => verdict === 'error').length,
    model_calls: mean(trials.map((trial) => trial.model_calls)),
    prompt_tokens: mean(trials.map((trial) => trial.prompt_tokens)),
    completion_tokens: mean(trials.map((trial) => trial.completion_tokens)),
    median_seconds: percentile(seconds, 0.5),
    p95_seconds: percentile(seconds, 0.95),
  };
}
