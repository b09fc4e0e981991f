import type { PlacementEvent } from '#contracts/schedule/placement';
import { withEntry, withoutEntry } from '../by-id';
import type { Evolvers } from '../decider';
import type { Schedule } from '../schedule';

export const placementEvolvers: Evolvers<Schedule, PlacementEvent> = {
  ItemPlaced: (state, { itemId, placement }) => ({
    ...state,
    placements: withEntry(state.placements, itemId, placement),
  }),
  ItemMoved: (state, { itemId, to }) => ({
    ...state,
    placements: withEntry(state.placements, itemId, to),
  }),
  ItemUnplaced: (state, { itemId }) => ({
    ...state,
    placements: withoutEntry(state.placements, itemId),
  }),
};
