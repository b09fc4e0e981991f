import { Store, useStore } from '../data/store';
import { useTerm } from '../data/term';
import { wallClock } from './dates';

const TICK_MS = 30_000;

const now = new Store(new Date());
setInterval(() => now.set(new Date()), TICK_MS);

/** The present date and time in the term's zone. */
export function useNow(): { date: string; time: string } {
  return wallClock(useStore(now), useTerm().time_zone);
}

export function useMinutesSince(instant: string): number {
  return Math.max(0, Math.round((useStore(now).getTime() - Date.parse(instant)) / 60_000));
}

export function useIsAhead(instant: string): boolean {
  return useStore(now).getTime() < Date.parse(instant);
}
