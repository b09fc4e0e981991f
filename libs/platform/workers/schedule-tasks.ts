import { LRUCache } from 'lru-cache';
import type { Schedule } from '#domain/schedule';

export type ScheduleTask = (schedule: Schedule, ...rest: never[]) => unknown;
export type ScheduleTasks<T> = Record<keyof T, ScheduleTask>;

export type Parts = [name: string, json: string][];

/** Each part of a schedule crosses as JSON, which unlike a structured clone can be written in slices. */
export interface HandedOver {
  name: string;
  input: ({ parts: Parts } | { value: unknown })[];
}

const MAX_PARSED_PARTS = 200;
const MAX_PARSED_CHARACTERS = 4 * 1024 * 1024;

/** What the thread of a `SchedulePool` serves. */
export function servedScheduleTasks(tasks: Record<string, ScheduleTask>): {
  onSchedule: (task: HandedOver) => unknown;
} {
  // Most parts are as they were in the student's last task, and so keep their indexes too.
  const parsed = new LRUCache<string, { part: unknown }>({
    max: MAX_PARSED_PARTS,
    maxSize: MAX_PARSED_CHARACTERS,
    sizeCalculation: (_part, json) => json.length,
    memoMethod: (json) => ({ part: JSON.parse(json) }),
  });
  const scheduleOf = (parts: Parts): unknown =>
    Object.fromEntries(parts.map(([key, json]) => [key, parsed.memo(json).part]));
  return {
    onSchedule: ({ name, input }) => {
      const given = input.map((one) => ('parts' in one ? scheduleOf(one.parts) : one.value));
      return tasks[name]?.(...(given as Parameters<ScheduleTask>));
    },
  };
}
