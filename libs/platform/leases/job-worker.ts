import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { groupBy } from '#collections';
import { metrics } from '../telemetry/metrics';
import { traced } from '../telemetry/tracing';
import { WakefulLoop } from '../wakeful-loop';
import { type Job, JobLost, type JobQueue } from './job-queue';

const RENEWALS_PER_LEASE = 3;
const MAX_BACKOFF_MS = 600_000;

export interface JobHandler<Payload> {
  /** How many jobs this replica runs at once, and how many of those for one user. */
  slots: number;
  slotsPerUser?: number;
  maxAttempts: number;
  /** The wait after a first failure; it doubles with each further one. */
  backoffMs?: number;
  /** May run more than once. `signal` aborts when the lease is lost or the replica must stop. */
  run(job: Job<Payload>, signal: AbortSignal): Promise<void>;
  /** Called in place of `run` once the attempts are used up, whether by errors or by crashes. */
  giveUp?(job: Job<Payload>): Promise<void>;
}

interface Running {
  userId: number;
  controller: AbortController;
  settled: Promise<void>;
}

export class JobWorker<Payload> {
  private readonly logger: Logger;
  private readonly loop: WakefulLoop;
  private readonly running = new Set<Running>();
  private unsubscribe?: () => void;

  constructor(
    readonly queue: JobQueue<Payload>,
    private readonly handler: JobHandler<Payload>,
  ) {
    this.logger = new Logger(`jobs:${queue.name}`);
    this.loop = new WakefulLoop(`jobs:${queue.name}`, () => this.fillSlots());
  }

  start(): void {
    this.unsubscribe = this.queue.onWake(() => this.loop.wake());
    this.loop.start();
  }

  /** Stops claiming, lets running jobs finish for a while, and hands the rest back. */
  async drain(graceMs: number): Promise<void> {
    this.unsubscribe?.();
    await this.loop.stop();
    const allSettled = Promise.all([...this.running].map(({ settled }) => settled));
    await Promise.race([allSettled, sleep(graceMs, undefined, { ref: false })]);
    for (const { controller } of this.running) controller.abort();
    await allSettled;
  }

  private async fillSlots(): Promise<number> {
    const { slots, slotsPerUser = slots } = this.handler;
    const { pollMs } = this.queue;
    if (this.running.size >= slots) return pollMs;

    const busyUserIds = [...groupBy(this.running, ({ userId }) => userId)]
      .filter(([, running]) => running.length >= slotsPerUser)
      .map(([userId]) => userId);
    const { claimed, nextInMs = pollMs } = await this.queue.claim(
      slots - this.running.size,
      busyUserIds,
    );
    for (const job of claimed) this.launch(job);
    return claimed.length > 0 ? 0 : Math.min(nextInMs, pollMs);
  }

  private launch(job: Job<Payload>): void {
    const controller = new AbortController();
    const renewal = setInterval(
      () => void this.renew(job, controller),
      this.queue.leaseMs / RENEWALS_PER_LEASE,
    );
    const settled = traced(`job ${this.queue.name}`, { parent: job.traceparent ?? null }, () =>
      this.attempt(job, controller.signal),
    )
      .catch((error: unknown) => this.logger.warn('A job was left to its lease', error))
      .finally(() => {
        clearInterval(renewal);
        this.running.delete(running);
        this.loop.wake();
      });
    const running = { userId: job.userId, controller, settled };
    this.running.add(running);
  }

  private async renew(job: Job<Payload>, controller: AbortController): Promise<void> {
    // An unreachable database proves nothing about the lease, and writes are fenced anyway.
    const isHeld = await this.queue.renew(job).catch(() => true);
    if (!isHeld) controller.abort();
  }

  private async attempt(job: Job<Payload>, signal: AbortSignal): Promise<void> {
    const { maxAttempts, backoffMs = 1000 } = this.handler;
    const queue = this.queue.name;
    try {
      if (job.attempts <= maxAttempts) await this.handler.run(job, signal);
      else await this.handler.giveUp?.(job);
    } catch (error) {
      if (error instanceof JobLost) return;
      if (signal.aborted) return this.queue.handBack(job);
      metrics.jobAttempts.inc({ queue, outcome: 'failed' });
      this.logger.warn(`Attempt ${job.attempts} of job ${job.id} failed`, error);
      const delayMs = job.attempts === maxAttempts ? 0 : backoffMs * 2 ** (job.attempts - 1);
      return this.queue.retryAfter(job, Math.min(delayMs, MAX_BACKOFF_MS));
    }
    metrics.jobAttempts.inc({ queue, outcome: job.attempts <= maxAttempts ? 'done' : 'given-up' });
    return this.queue.complete(job);
  }
}
