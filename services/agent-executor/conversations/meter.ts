import type { ContextEvent } from '#contracts/conversation/context';
import type { PromptParts } from '#contracts/conversation/context-stats';

/** A provider's count further from ours than this factor says nothing about its tokenizer. */
const MAX_DISAGREEMENT = 2;
/** The correction moves in steps, so that excerpts stay the same for prefix caches. */
const CORRECTION_STEPS = 20;
/** After this many rounds the full budget is tried again, as the model may have changed. */
const CEILING_ROUNDS = 100;

/** What the provider has taught us about the size of this conversation's requests. */
export interface Meter {
  rounds: number;
  /** The provider's tokens per token of ours. Never below 1, so the budget holds by both counts. */
  correction: number;
  ceiling?: { tokens: number; untilRound: number };
}

export const NEW_METER: Meter = { rounds: 0, correction: 1 };

export type Measurement = Extract<ContextEvent, { type: 'PromptMeasured' }>;
type MeterEvent = Measurement | Extract<ContextEvent, { type: 'PromptOverflowed' }>;

export const totalOf = ({ msg0, msg1, msg2, msg3 }: PromptParts): number =>
  msg0 + msg1 + msg2 + msg3;

/** The provider's count over ours, where it gave a believable one. */
export function reportedRatio({ parts, reportedTokens = 0 }: Measurement): number | undefined {
  const ratio = reportedTokens / totalOf(parts);
  return ratio >= 1 / MAX_DISAGREEMENT && ratio <= MAX_DISAGREEMENT ? ratio : undefined;
}

export function evolveMeter(meter: Meter, event: MeterEvent): Meter {
  if (event.type === 'PromptOverflowed') {
    const ceiling = { tokens: event.ceiling, untilRound: meter.rounds + CEILING_ROUNDS };
    return { ...meter, ceiling };
  }
  const rounds = meter.rounds + 1;
  const ratio = reportedRatio(event);
  const stepped = ratio && Math.max(1, Math.ceil(ratio * CORRECTION_STEPS) / CORRECTION_STEPS);
  return {
    rounds,
    correction: stepped ?? meter.correction,
    ceiling: meter.ceiling && rounds < meter.ceiling.untilRound ? meter.ceiling : undefined,
  };
}
