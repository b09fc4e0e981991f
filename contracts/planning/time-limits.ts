/** How long a search may run in its worker thread. */
export const SEARCH_DEADLINE_MS = 120_000;

/** A little longer, so that a caller hears the worker's refusal and not a time-out. */
export const PLANNING_DEADLINE_MS = SEARCH_DEADLINE_MS + 10_000;
