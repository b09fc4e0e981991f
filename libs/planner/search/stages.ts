import type { Tier } from './costs';

/** One run of the annealer: the part of the score that it works on, and how. */
export interface Stage {
  tier: Tier;
  /** Its steps, as a multiple of `baseStepsFor`. */
  length: number;
  /** The first and last temperature, in units of the tier. */
  hot: number;
  cold: number;
  /** The most days that a step reaches to either side of its centre. */
  radius: number;
  /** The share of steps that lift long runs of a chain, so that all of it can shift. */
  wideShare: number;
  /** The share of steps that push pieces away from their centre, to make room there. */
  hillShare: number;
  /** The share of steps whose random surcharges are on the tier's own scale. */
  wildShare: number;
  /** The size of those surcharges, in temperatures. */
  wildness: number;
  /** Whether shape may outweigh the counts for a while. */
  isLenient?: boolean;
}

/** Most steps leave a count as it is, and a gain often takes a shift across weeks. */
const COUNTING = {
  length: 0.2,
  hot: 0.4,
  cold: 0.15,
  radius: 8,
  wideShare: 0.4,
  hillShare: 0.5,
  wildShare: 0.3,
  wildness: 3,
};
export const PLACING: Stage = { ...COUNTING, tier: 'lost' };

/** Shape changes a little with every move, so many small steps serve it best. */
const SHAPING: Stage = {
  tier: 'shape',
  length: 0.5,
  hot: 2,
  cold: 0.3,
  radius: 4,
  wideShare: 0,
  hillShare: 0,
  wildShare: 1,
  wildness: 1,
};

/** In a crowded plan, the way to a better shape leads through worse counts. This stage may take it. */
const ROAMING: Stage = {
  ...SHAPING,
  length: 0.3,
  hot: 15,
  cold: 3,
  radius: 6,
  wideShare: 0.3,
  hillShare: 0.3,
  isLenient: true,
};

export const STAGES: Readonly<Record<Tier, readonly Stage[]>> = {
  lost: [PLACING],
  soft: [{ ...COUNTING, tier: 'soft' }],
  moved: [{ ...COUNTING, tier: 'moved' }],
  shape: [ROAMING, SHAPING],
};

const STEPS_PER_PIECE = 60;
/** A middling problem gets more for each piece, since there is time for it. */
const MIDDLING = { perSquaredPiece: 2.5, most: 10_000 };

export function baseStepsFor(pieceCount: number): number {
  const middling = Math.min(MIDDLING.perSquaredPiece * pieceCount ** 2, MIDDLING.most);
  return Math.max(STEPS_PER_PIECE * pieceCount, middling);
}
