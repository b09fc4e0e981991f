import { refresh } from '../data/queries';

/** One plan is many changes, and they are fetched together. */
const GATHER_MS = 100;
/** A script that makes changes without pause shares the user's request limit with this tab. */
const MAX_PROMPT_REFRESHES_PER_MINUTE = 15;
const SLOW_GATHER_MS = 3000;
const MINUTE_MS = 60_000;

let isGathering = false;
let refreshesThisMinute = 0;

/** Reloads what is on screen, once for all the calls that come meanwhile. */
export function refreshSoon(): void {
  if (isGathering) return;
  isGathering = true;
  const isPrompt = refreshesThisMinute++ < MAX_PROMPT_REFRESHES_PER_MINUTE;
  setTimeout(() => refreshesThisMinute--, MINUTE_MS);
  setTimeout(
    () => {
      isGathering = false;
      void refresh();
    },
    isPrompt ? GATHER_MS : SLOW_GATHER_MS,
  );
}
