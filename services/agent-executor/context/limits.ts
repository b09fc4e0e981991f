import { setting } from '#platform/settings';
import type { Meter } from '../conversations/meter';

export const contextSettings = {
  CONTEXT_BUDGET_TOKENS: setting.integer(1).default(80_000),
  COMPACTION_DEADLINE_MS: setting.integer(0, 600_000).default(30_000),
};

/** Kept free for the reply, which shares the model's window with the request. */
const REPLY_SHARE = 0.1;
/** The least that state, a summary, a request and one tool result can share. */
const MIN_ROOM = 1500;
const MAX_SUMMARY_TOKENS = 4000;

/** Shares of the room, which is what the budget leaves beside the fixed prompt and the reply. */
const SHARES = {
  /** Compaction starts here, ahead of need. */
  high: 0.75,
  /** If masking gets below this, no summary is asked for. */
  settled: 0.6,
  /** The newest steps, which a compaction leaves as they are. */
  kept: 0.25,
  /** A smaller gain is not worth losing the provider's prefix cache. */
  worthMasking: 0.02,
  worthSummarising: 0.15,
  request: 0.4,
  resumed: 0.1,
  results: 0.25,
  summary: 0.125,
  memory: 0.08,
  state: 0.12,
};

/** Short turns would take thousands to fill the room, each costing more than the last. */
export const STEP_LIMITS = { high: 300, kept: 100 };

/** In tokens by our own count. None includes the fixed prompt. */
export type Limits = Record<keyof typeof SHARES | 'room', number>;

export function minimumBudget(fixedTokens: number): number {
  return Math.ceil((fixedTokens + MIN_ROOM) / (1 - REPLY_SHARE));
}

export function limitsOf(budget: number, fixedTokens: number, meter: Meter): Limits {
  const allowed = budget * (1 - REPLY_SHARE);
  const learnt = Math.min(allowed / meter.correction, meter.ceiling?.tokens ?? Infinity);
  // What a provider reports can narrow the room, but never leave a conversation without any.
  const room = Math.min(allowed - fixedTokens, Math.max(learnt - fixedTokens, MIN_ROOM));

  const shares = Object.entries(SHARES).map(([name, share]) => [name, Math.floor(room * share)]);
  const limits = Object.fromEntries(shares) as Omit<Limits, 'room'>;
  return {
    ...limits,
    room: Math.floor(room),
    summary: Math.min(limits.summary, MAX_SUMMARY_TOKENS),
  };
}
