import type { Talks } from './negotiation';
import { HOMING, PLACING, PLEASING, ROAMING, SHAPING, type Stage } from './stages';
import type { Tier } from './tiers';

/** The work that one tier gets at an effort of 1. */
interface Programme {
  /** The previous tier's tolls are worth about so many times as much in this tier's units. */
  inheritance: number;
  boundRounds: number;
  talks: Omit<Talks, 'foresight'>;
  stages: readonly Stage[];
}

const COUNTING = {
  inheritance: 1.5,
  boundRounds: 300,
  talks: { rounds: 400, firstStiffness: 0.05, lastStiffness: 0.7 },
};

export const PROGRAMMES: Readonly<Record<Tier, Programme>> = {
  unplaced: { ...COUNTING, stages: [PLACING] },
  soft: { ...COUNTING, stages: [PLEASING] },
  moved: { ...COUNTING, stages: [HOMING] },
  shape: {
    inheritance: 7,
    boundRounds: 200,
    talks: { rounds: 120, firstStiffness: 0.5, lastStiffness: 7 },
    stages: [ROAMING, SHAPING],
  },
};

/**
 * Each pass does a share of the programme. Most problems meet their bound in a short one.
 * The last looks at its own tier alone, since a gain there outweighs all that comes later.
 */
export const PASSES = [
  { share: 1 / 32, foresight: 0.05 },
  { share: 1 / 6, foresight: 0.05 },
  { share: 1, foresight: 0 },
] as const;

const FULL_EFFORT_PIECES = 100;
const LEAST_EFFORT_SHARE = 0.5;

/** In a large problem, the second half of the work costs seconds and buys only a little shape. */
export function effortShareFor(pieceCount: number): number {
  return Math.min(1, Math.max(LEAST_EFFORT_SHARE, FULL_EFFORT_PIECES / pieceCount));
}
