import type { HistoryEvent } from '#contracts/schedule/history';
import type { Evolvers } from '../decider';
import type { Schedule } from '../schedule';

/** A draft is closed moments after it is saved, so only the latest can still be open. */
const MAX_SAVED_DRAFTS = 20;

export const historyEvolvers: Evolvers<Schedule, HistoryEvent> = {
  StepUndone: (state) => state,
  StepRedone: (state) => state,
  DraftSaved: (state, { lastDraftStep }) =>
    lastDraftStep
      ? { ...state, savedDrafts: [...state.savedDrafts, lastDraftStep].slice(-MAX_SAVED_DRAFTS) }
      : state,
};
