/** The parts of the score, in the order in which they are worked on. */
export const TIERS = ['unplaced', 'soft', 'moved', 'shape'] as const;
export type Tier = (typeof TIERS)[number];

/** How the annealer goes about one tier. */
export interface Tactics {
  /** The most steps for each piece, which only larger problems get. */
  stepsPerPiece: number;
  /** The first and last temperature, in units of the tier. */
  hot: number;
  cold: number;
  /** The most days that a ruin reaches to either side of its centre. */
  radius: number;
  /** The share of steps that lift long runs of a chain, so that all of it can shift. */
  wideShare: number;
  /** The share of steps that push pieces away from the ruin's centre, to make room there. */
  hillShare: number;
  /** The share of steps whose random surcharges are on the tier's own scale. */
  wildShare: number;
  /** The size of those surcharges, in temperatures. */
  wildness: number;
}

/** Most steps leave a count as it is, and a gain often takes a shift across weeks. */
const FOR_COUNTS: Tactics = {
  stepsPerPiece: 150,
  hot: 0.3,
  cold: 0.12,
  radius: 6,
  wideShare: 0.4,
  hillShare: 0.5,
  wildShare: 0.3,
  wildness: 3,
};

/** Shape changes a little with every move, so many small steps serve it best. */
const FOR_SHAPE: Tactics = {
  stepsPerPiece: 90,
  hot: 2,
  cold: 0.3,
  radius: 4,
  wideShare: 0,
  hillShare: 0,
  wildShare: 1,
  wildness: 1,
};

/** Small problems settle soon: the steps for each piece start low, and rise with the pieces. */
const RAMP = { least: 60, perPiece: 2.5 };

export function tacticsFor(tier: Tier): Tactics {
  return tier === 'shape' ? FOR_SHAPE : FOR_COUNTS;
}

export function stepsFor(tier: Tier, pieceCount: number): number {
  const ramped = Math.max(RAMP.least, RAMP.perPiece * pieceCount);
  return pieceCount * Math.min(ramped, tacticsFor(tier).stepsPerPiece);
}
