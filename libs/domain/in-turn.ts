import type { ScheduleEvent } from '#contracts/schedule/events';
import { afterEvents } from './evolve';
import type { Schedule } from './schedule';

export type Stage = (schedule: Schedule) => ScheduleEvent[];

/** The events of several stages, each of which sees the schedule as those before it left it. */
export function inTurn(schedule: Schedule, stages: readonly Stage[]): ScheduleEvent[] {
  let present = schedule;
  return stages.flatMap((stage) => {
    const events = stage(present);
    present = afterEvents(present, events);
    return events;
  });
}
