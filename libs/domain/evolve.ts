import type { ScheduleEvent } from '#contracts/schedule/events';
import { foldEvents } from './by-id';
import { calendarEvolvers } from './calendar/evolve';
import { courseEvolvers } from './courses/evolve';
import { evolveBy } from './decider';
import { historyEvolvers } from './history/evolve';
import { placementEvolvers } from './placements/evolve';
import { planningEvolvers } from './rules/evolve';
import type { Schedule } from './schedule';
import { goalEvolvers } from './goals/evolve';
import { termEvolvers } from './terms/evolve';
import { stopwatchEvolvers } from './upkeep/evolve';

export const evolveSchedule = evolveBy<Schedule, ScheduleEvent>({
  ...termEvolvers,
  ...courseEvolvers,
  ...goalEvolvers,
  ...placementEvolvers,
  ...planningEvolvers,
  ...calendarEvolvers,
  ...historyEvolvers,
  ...stopwatchEvolvers,
});

export function afterEvents(schedule: Schedule, events: readonly ScheduleEvent[]): Schedule {
  return foldEvents(evolveSchedule, schedule, events);
}
