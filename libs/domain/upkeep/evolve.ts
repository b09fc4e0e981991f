import type { StopwatchEvent } from '#contracts/schedule/stopwatch';
import type { Evolvers } from '../decider';
import type { Schedule } from '../schedule';

export const STOPWATCH_ID = 1;

export const stopwatchEvolvers: Evolvers<Schedule, StopwatchEvent> = {
  StopwatchStarted: (state, { stopwatch }) => ({
    ...state,
    stopwatch: { [STOPWATCH_ID]: stopwatch },
  }),
  StopwatchStopped: (state) => ({ ...state, stopwatch: {} }),
};
