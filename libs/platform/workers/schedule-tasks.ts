import type { Schedule } from '#domain/schedule';

export type ScheduleTask = (schedule: Schedule, ...rest: never[]) => unknown;
export type ScheduleTasks<T> = Record<keyof T, ScheduleTask>;

/** The schedule crosses as JSON, which unlike a structured clone can be written in slices. */
export interface HandedOver {
  name: string;
  json: string;
  rest: never[];
}

/** What the thread of a `SchedulePool` serves. */
export function servedScheduleTasks(tasks: Record<string, ScheduleTask>): {
  onSchedule: (task: HandedOver) => unknown;
} {
  return {
    onSchedule: ({ name, json, rest }) => tasks[name]?.(JSON.parse(json) as Schedule, ...rest),
  };
}
