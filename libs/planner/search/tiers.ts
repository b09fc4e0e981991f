import { type Costs, PRIZE } from './costs';

/** The parts of the score, the most important first. */
export const TIERS = ['unplaced', 'soft', 'moved', 'shape'] as const;
export type Tier = (typeof TIERS)[number];

export function tiersBefore(tier: Tier): Tier[] {
  return TIERS.slice(0, TIERS.indexOf(tier));
}

/** A prized piece without a place counts several times. */
export function countOf(tier: Tier, costs: Costs): number {
  return tier === 'unplaced' ? costs.unplaced + PRIZE * costs.lost : costs[tier];
}

/** The weights that charge so much for each tier's count. */
export function weightsOf({ unplaced, soft, moved, shape }: Record<Tier, number>): Costs {
  return { lost: PRIZE * unplaced, unplaced, soft, moved, shape, tie: 0 };
}
