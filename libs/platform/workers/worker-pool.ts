import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { Semaphore } from 'async-mutex';
import { Refusal, type RefusalData } from '#contracts/refusal';

const MAX_WAITING_TASKS = 200;
const IDLE_LIFETIME_MS = 60_000;

export interface PoolOptions {
  /** The compiled script, which calls `serveTasks`. */
  script: string;
  /** What the work is called in a refusal, such as "Planning". */
  activity: string;
  threads: number;
  maxHeapMb: number;
  deadlineMs: number;
  /** How long a thread with nothing to do is kept. */
  idleLifetimeMs?: number;
}

type Tasks<T> = { [Name in keyof T]: (input: never) => unknown };
type TaskReply = { output: unknown } | { refusal: RefusalData };

/** The body of a worker script. Anything thrown but a refusal ends the thread. */
export function serveTasks<T extends Tasks<T>>(tasks: T): void {
  parentPort?.on('message', ({ name, input }: { name: keyof T; input: never }) => {
    let reply: TaskReply;
    try {
      reply = { output: tasks[name](input) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reply = { refusal: error.toData() };
    }
    parentPort?.postMessage(reply);
  });
}

/** Runs pure, heavy functions off the event loop, bounded in time and memory. Threads start on demand. */
export class WorkerPool<T extends Tasks<T>> {
  private readonly idle = new Map<Worker, NodeJS.Timeout>();
  private readonly turns: Semaphore;
  private waiting = 0;

  constructor(private readonly options: PoolOptions) {
    this.turns = new Semaphore(options.threads);
  }

  async run<Name extends keyof T>(
    name: Name,
    input: Parameters<T[Name]>[0],
    signal?: AbortSignal,
  ): Promise<ReturnType<T[Name]>> {
    if (this.waiting >= MAX_WAITING_TASKS) {
      throw new Refusal('unavailable', `${this.options.activity} is busy. Try again shortly.`);
    }
    this.waiting += 1;
    const reply = await this.turns
      .runExclusive(() => this.dispatch({ name, input }, signal))
      .finally(() => (this.waiting -= 1));
    if ('refusal' in reply) throw Refusal.from(reply.refusal);
    return reply.output as ReturnType<T[Name]>;
  }

  private async dispatch(task: object, signal?: AbortSignal): Promise<TaskReply> {
    signal?.throwIfAborted();
    const deadline = AbortSignal.timeout(this.options.deadlineMs);
    const worker = this.takeWorker();
    try {
      worker.postMessage(task);
      const [reply] = (await once(worker, 'message', {
        signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      })) as [TaskReply];
      this.rest(worker);
      return reply;
    } catch (error) {
      await worker.terminate();
      const isOutOfMemory = (error as { code?: string }).code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!deadline.aborted && !isOutOfMemory) throw error;
      throw new Refusal(
        'limit-exceeded',
        `${this.options.activity} needed too much time or memory.`,
      );
    }
  }

  private takeWorker(): Worker {
    for (const [worker, retirement] of this.idle) {
      clearTimeout(retirement);
      this.idle.delete(worker);
      return worker;
    }
    const { script, maxHeapMb } = this.options;
    return new Worker(script, { resourceLimits: { maxOldGenerationSizeMb: maxHeapMb } });
  }

  private rest(worker: Worker): void {
    const retire = (): void => {
      this.idle.delete(worker);
      void worker.terminate();
    };
    worker.unref();
    this.idle.set(
      worker,
      setTimeout(retire, this.options.idleLifetimeMs ?? IDLE_LIFETIME_MS).unref(),
    );
  }
}
