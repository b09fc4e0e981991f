import { on } from 'node:events';
import { MessageChannel, MessagePort } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { Refusal } from '#contracts/refusal';
import { yieldToRequests } from '../yield-if-busy';
import { FairQueue, type Requester } from './fair-queue';
import type { StreamMessage, TaskReply, Tasks } from './serve-tasks';

const IDLE_LIFETIME_MS = 60_000;
/** On Linux, requests then get the processor before a thread does. */
const NICE_INCREMENT = 5;
/** A cancelled task may still end within this. Stopping it ends its thread, and a new one costs more. */
const GRACE_MS = 200;

type StreamTypes<Task> = Task extends { types?: { input: infer Input; output: infer Output } }
  ? { input: Input; output: Output }
  : never;

export interface PoolOptions {
  /** The compiled script, which exports `serveTasks(…)`. */
  script: string;
  /** What the work is called in a refusal, such as "Planning". */
  activity: string;
  threads: number;
  maxHeapMb: number;
  /** It includes the thread's start, which takes seconds on an overloaded server. */
  deadlineMs: number;
  /** How long a thread with nothing to do is kept. */
  idleLifetimeMs?: number;
}

/** Runs pure, heavy functions off the event loop, bounded in time and memory. Threads start on demand. */
export class WorkerPool<T extends Tasks<T>> {
  private readonly queue: FairQueue;
  private threads?: Promise<Piscina>;

  constructor(private readonly options: PoolOptions) {
    this.queue = new FairQueue(options.threads, options.activity);
  }

  run<Name extends keyof T>(
    name: Name,
    input: Parameters<T[Name]>[0],
    requester: Requester,
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    return this.runPrepared(name, () => Promise.resolve(input), requester);
  }

  /** The input is made once the task has its turn, so one that is refused or cancelled costs nothing. */
  async runPrepared<Name extends keyof T>(
    name: Name,
    prepare: () => Promise<Parameters<T[Name]>[0]>,
    requester: Requester,
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    const reply = await this.queue.run(requester, async () =>
      this.dispatch({ name, input: await prepare() }, requester.signal),
    );
    if ('refusal' in reply) throw Refusal.from(reply.refusal);
    return reply.output as Awaited<ReturnType<T[Name]>>;
  }

  /** Runs a `streamingTask`, which keeps its thread until the last input. */
  async *stream<Name extends keyof T>(
    name: Name,
    inputs: AsyncIterable<StreamTypes<T[Name]>['input']>,
    { userId, signal }: Requester,
  ): AsyncIterable<StreamTypes<T[Name]>['output']> {
    const { port1: port, port2: threadPort } = new MessageChannel();
    const [source, end] = [inputs[Symbol.asyncIterator](), new AbortController()];
    const messages = on(port, 'message', { signal: end.signal }) as AsyncIterable<
      [StreamMessage<StreamTypes<T[Name]>['output']>]
    >;
    const requester = {
      userId,
      signal: AbortSignal.any([end.signal, ...(signal ? [signal] : [])]),
    };
    const task = this.run(name, threadPort as Parameters<T[Name]>[0], requester);
    void Promise.allSettled([task]).then(() => end.abort());
    try {
      for await (const [message] of messages) {
        if (message !== 'next') yield message.output;
        port.postMessage(message === 'next' ? await source.next() : null);
      }
    } catch (error) {
      if (!end.signal.aborted) throw error;
      await task;
    } finally {
      end.abort();
      port.close();
      await source.return?.();
    }
  }

  private async dispatch(
    task: { name: keyof T; input: unknown },
    signal?: AbortSignal,
  ): Promise<TaskReply> {
    const threads = await (this.threads ??= this.open());
    const deadline = AbortSignal.timeout(this.options.deadlineMs);
    const transferList = task.input instanceof MessagePort ? [task.input] : [];
    const stop = new AbortController();
    const stopSoon = (): void => void setTimeout(() => stop.abort(), GRACE_MS);
    try {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', stopSoon);
      const either = AbortSignal.any([stop.signal, deadline]);
      const reply = (await threads.run(task, { signal: either, transferList })) as TaskReply;
      signal?.throwIfAborted();
      return reply;
    } catch (error) {
      signal?.throwIfAborted();
      const isOutOfMemory = (error as { code?: string }).code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!deadline.aborted && !isOutOfMemory) throw error;
      throw new Refusal(
        'limit-exceeded',
        `${this.options.activity} needed too much time or memory.`,
      );
    } finally {
      signal?.removeEventListener('abort', stopSoon);
    }
  }

  private async open(): Promise<Piscina> {
    const { default: Piscina } = await import('piscina');
    // Loading the library and starting a thread are each a long turn.
    await yieldToRequests();
    const { script, threads, maxHeapMb, idleLifetimeMs = IDLE_LIFETIME_MS } = this.options;
    const pool = new Piscina({
      filename: script,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: idleLifetimeMs,
      niceIncrement: NICE_INCREMENT,
      resourceLimits: { maxOldGenerationSizeMb: maxHeapMb },
      recordTiming: false,
    });
    // This is the end of a thread that had no task. The next task starts another.
    return pool.on('error', () => undefined);
  }
}
