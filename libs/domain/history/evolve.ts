import type { HistoryEvent } from '#contracts/schedule/history';
import type { Evolvers } from '../decider';
import type { Schedule } from '../schedule';

export const historyEvolvers: Evolvers<Schedule, HistoryEvent> = {
  StepUndone: (state) => state,
  StepRedone: (state) => state,
};
