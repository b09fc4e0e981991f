import type { LocalMinute } from '#time/span';
import type { Costs } from './costs';
import type { Piece } from './pieces';
import type { Random } from './random';
import type { Stage } from './stages';

/** A prime, so that the same hour of different days gets different noise. */
const NOISE_TABLE_SIZE = 4093;
/** Spreads the pieces over the table. */
const NOISE_STRIDE = 613;

/** In units of shape: the noise of a step that is not wild, and a hill's rise from day to day. */
const MILD_NOISE = 8;
const MAX_HILL_SLOPE = 10;
/** To either side of its top, in days. */
const MAX_HILL_WIDTH = 40;
/** In moves. */
const MAX_CLAIM_SURCHARGE = 2;

/** Prices that are no part of the score. They make rebuilds differ, and leave room for others. */
export class Surcharges {
  /** For taking the home of a piece that has yet to be put back. */
  forClaim = 0;
  private hillDay = 0;
  private hillHeight = 0;
  private hillSlope = 0;
  private dayNoise = 0;
  private startNoise = 0;
  private isShaping = false;
  private noiseOffset = 0;
  private readonly noise = new Float64Array(NOISE_TABLE_SIZE);

  constructor(
    private readonly weights: Costs,
    private readonly random: Random,
  ) {
    for (let key = 0; key < NOISE_TABLE_SIZE; key++) this.noise[key] = random.next();
  }

  /** Draws the surcharges for a rebuild around one day. */
  redraw(centre: number, stage: Stage, temperature: number): void {
    const { random } = this;
    const scale = random.chance(stage.wildShare) ? stage.wildness * temperature : MILD_NOISE;
    this.dayNoise = 2 * scale * random.next();
    this.startNoise = scale / 2;
    this.isShaping = stage.tier === 'shape';
    this.noiseOffset = random.below(NOISE_TABLE_SIZE);

    this.hillDay = centre;
    this.hillSlope = random.chance(stage.hillShare) ? MAX_HILL_SLOPE * random.next() : 0;
    this.hillHeight = this.hillSlope * MAX_HILL_WIDTH * random.next();

    this.forClaim = MAX_CLAIM_SURCHARGE * this.weights.moved * random.next();
  }

  /** Charges only for the move that taking a claimed home would cause. */
  calm(): void {
    this.dayNoise = 0;
    this.startNoise = 0;
    this.hillHeight = 0;
    this.forClaim = this.weights.moved;
  }

  onDay(day: number): number {
    const hill = this.hillHeight - this.hillSlope * Math.abs(day - this.hillDay);
    return Math.max(0, hill) + this.dayNoise * this.noiseAt(day);
  }

  /** Which gap an item in minutes takes matters only to what else fits, and not to shape. */
  variesStartsOf({ item }: Piece): boolean {
    return this.startNoise > 0 && (item.sections > 0 || !this.isShaping);
  }

  onStart(piece: Piece, start: LocalMinute): number {
    if (!this.variesStartsOf(piece)) return 0;
    return this.startNoise * this.noiseAt(start + piece.item.index * NOISE_STRIDE);
  }

  /** What a path of so many pieces may pay in surcharges and still be worth a look. */
  allowanceFor(pieceCount: number): number {
    return (this.dayNoise + this.startNoise + this.hillHeight) * pieceCount + this.forClaim;
  }

  private noiseAt(key: number): number {
    return this.noise[(key + this.noiseOffset) % NOISE_TABLE_SIZE] ?? 0;
  }
}
