import { scheduleCatalog } from '#contracts/schedule/events';
import { evolveSchedule } from './evolve';
import { EMPTY_SCHEDULE } from './schedule';

/** The owner and every replica fold the stream with this, so they cannot come to differ. */
export const scheduleFold = {
  catalog: scheduleCatalog,
  initial: EMPTY_SCHEDULE,
  evolve: evolveSchedule,
  snapshotLayout: 5,
};
