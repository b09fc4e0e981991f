import {
  type BeforeApplicationShutdown,
  Injectable,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import type { QueueStatus } from '#contracts/operations';
import { Identity } from '../identity';
import { setting, Settings } from '../settings';
import { Signals } from '../signals/signals';
import { Database } from '../storage/database';
import { WakefulLoop } from '../wakeful-loop';
import { followClockBack, JobQueue } from './job-queue';
import { type JobHandler, JobWorker } from './job-worker';
import { leaseSettings } from './leases';

const CLOCK_CHECK_MS = 5000;

const jobSettings = { ...leaseSettings, DRAIN_MS: setting.integer(0).default(10_000) };

/** Opens the service's job queues, and runs their workers for as long as the service runs. */
@Injectable()
export class Jobs implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly workers: JobWorker<unknown>[] = [];
  private readonly clockWatch = new WakefulLoop(Jobs.name, async () => {
    await followClockBack(this.database);
    return CLOCK_CHECK_MS;
  });
  private readonly settings: { LEASE_MS: number; TAKE_OVER_LEASES: boolean; DRAIN_MS: number };

  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
    private readonly identity: Identity,
    settings: Settings,
  ) {
    this.settings = settings.read(jobSettings);
  }

  queue<Payload>(name: string): JobQueue<Payload> {
    const { database, signals, identity } = this;
    return new JobQueue(name, { database, signals, identity, leaseMs: this.settings.LEASE_MS });
  }

  /** Call it from a constructor; the worker starts with the service. */
  work<Payload>(queue: JobQueue<Payload>, handler: JobHandler<Payload>): void {
    this.workers.push(new JobWorker(queue, handler));
  }

  status(): Promise<QueueStatus[]> {
    return Promise.all(this.workers.map(({ queue }) => queue.status()));
  }

  async onApplicationBootstrap(): Promise<void> {
    for (const worker of this.workers) {
      if (this.settings.TAKE_OVER_LEASES) await worker.queue.expireAllLeases();
      worker.start();
    }
    this.clockWatch.start();
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.clockWatch.stop();
    await Promise.all(this.workers.map((worker) => worker.drain(this.settings.DRAIN_MS)));
  }
}
