import { memoize } from '#collections';
import type { Schedule } from '#domain/schedule';
import { stringifySliced } from '../sliced';
import type { Requester } from './fair-queue';
import type {
  HandedOver,
  Parts,
  ScheduleTask,
  ScheduleTasks,
  servedScheduleTasks,
} from './schedule-tasks';
import { type PoolOptions, WorkerPool } from './worker-pool';

/** When a task is surely quicker than handing its schedule over. Without an entry it never is. */
export type QuickIf<T extends ScheduleTasks<T>> = {
  [Name in keyof T]?: (...input: Parameters<T[Name]>) => boolean;
};

/** A change to a schedule leaves most of its collections as they are. */
const jsonOfCollection = memoize((collection: object) => stringifySliced(collection, 2));

/** A task may take further schedules, such as those before and after a step. */
const isSchedule = (value: unknown): value is Schedule =>
  typeof value === 'object' && value !== null && 'lastIds' in value;

async function partsOf(schedule: Schedule): Promise<Parts> {
  const parts: Parts = [];
  for (const [name, part] of Object.entries<object | number>({ ...schedule })) {
    parts.push([name, typeof part === 'object' ? await jsonOfCollection(part) : String(part)]);
  }
  return parts;
}

/** Runs pure functions of a schedule: at once where they are quick, and otherwise in a thread. */
export class SchedulePool<T extends ScheduleTasks<T>> {
  private readonly threads: WorkerPool<ReturnType<typeof servedScheduleTasks>>;

  constructor(
    private readonly tasks: T,
    private readonly quickIf: QuickIf<T>,
    options: PoolOptions,
  ) {
    this.threads = new WorkerPool(options);
  }

  async run<Name extends keyof T & string>(
    name: Name,
    requester: Requester,
    ...input: Parameters<T[Name]>
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    const handedOver = async (): Promise<HandedOver> => {
      const crossing: HandedOver['input'] = [];
      for (const value of input as unknown[]) {
        crossing.push(isSchedule(value) ? { parts: await partsOf(value) } : { value });
      }
      return { name, input: crossing };
    };
    const output = this.quickIf[name]?.(...input)
      ? this.tasks[name](...(input as unknown as Parameters<ScheduleTask>))
      : this.threads.runPrepared('onSchedule', handedOver, requester);
    return (await output) as Awaited<ReturnType<T[Name]>>;
  }
}
