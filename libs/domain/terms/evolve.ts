import type { TermEvent } from '#contracts/schedule/term';
import { withEntry, withoutEntry } from '../by-id';
import type { Evolvers } from '../decider';
import { type Schedule, withIdsUsed } from '../schedule';

export const termEvolvers: Evolvers<Schedule, TermEvent> = {
  TermOpened: (state, { term }) => ({
    ...withIdsUsed(state, 'term', [term.id]),
    terms: withEntry(state.terms, term.id, term),
    currentTermId: term.id,
  }),
  TermChanged: (state, { term }) => ({ ...state, terms: withEntry(state.terms, term.id, term) }),
  TermSelected: (state, { termId }) => ({ ...state, currentTermId: termId }),
  TermRemoved: (state, { termId }) => ({ ...state, terms: withoutEntry(state.terms, termId) }),
};
