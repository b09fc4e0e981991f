import { fsrs, type FSRSState, Rating } from 'ts-fsrs';
import type { Recall } from '#contracts/schedule/progress';

/** What FSRS knows of how well a topic is remembered. */
export type RecallState = FSRSState;

/** A review is due when the chance of recall has fallen to this. */
const WANTED_RECALL = 0.88;

const model = fsrs({ request_retention: WANTED_RECALL, enable_fuzz: false });

const RATINGS: Record<Recall, Rating> = {
  again: Rating.Again,
  hard: Rating.Hard,
  good: Rating.Good,
  easy: Rating.Easy,
};

export function firstLearnt(recall: Recall = 'good'): RecallState {
  return model.next_state(null, 0, RATINGS[recall]);
}

export function reviewed(
  memory: RecallState,
  afterDays: number,
  recall: Recall = 'good',
): RecallState {
  return model.next_state(memory, Math.max(0, afterDays), RATINGS[recall]);
}

export function chanceOfRecall({ stability }: RecallState, afterDays: number): number {
  return model.forgetting_curve(afterDays, stability);
}

/**
 * The distances in days of the reviews that come before a last one, which is `room` days away.
 * Each is due by FSRS, and is left out if the distance after it would be no greater than its own.
 */
export function gapsBeforeLast(
  memory: RecallState,
  room: number,
  { least, most }: { least: number; most: number },
): number[] {
  const gaps: number[] = [];
  for (let [state, rest] = [memory, room]; gaps.length < most;) {
    const gap = model.next_interval(state.stability, 0);
    if (rest - gap <= gap) break;
    gaps.push(gap);
    [state, rest] = [reviewed(state, gap), rest - gap];
  }
  return gaps.length < least && room >= 2 ? [Math.max(1, Math.floor(room / 3))] : gaps;
}
