import type { Rule } from '#contracts/planning/rule';
import type { Grid } from '../grid';
import type { Concessions } from '../phrases/concessions';
import type { Task } from '../task';

/** The starts on a day from which a task would break a rule. */
export type Bar = (task: Task, day: number) => number;

/** A cap on how many of some tasks may count on each day. */
export interface Quota {
  members: readonly Task[];
  /** A task counts on its own day and on the `span - 1` days after it. */
  span: number;
  capOn(day: number): number;
}

/** A looser form of a rule; `null` drops the rule. */
export interface Loosening {
  text: string;
  rule: Rule | null;
  /** Roughly how many sections a week it gives up, to rank ways out by. */
  size: number;
}

export interface LooseningContext {
  grid: Grid;
  /** The tasks under the rule that found no place; never empty. */
  misfits: readonly Task[];
  say: Concessions;
}

/** All that the planner knows about one kind of rule. */
export interface RuleKind<R extends Rule> {
  /** Without its scope and softness, which every kind shares. */
  describe(rule: R, grid: Grid): string;
  /** By day, the sections that it closes to every task under it. */
  closedTime?(rule: R, grid: Grid): Uint16Array;
  /** For a rule that depends on the task. */
  bar?(rule: R, grid: Grid): Bar;
  quotas?(rule: R, covered: readonly Task[], grid: Grid): Quota[];
  liftsOrder?: true;
  /** Short of dropping it, which is always tried last. */
  loosenings?(rule: R, context: LooseningContext): Loosening[];
}
