import { Between, type EntityManager, In, IsNull, LessThanOrEqual, Not } from 'typeorm';
import type { QueueStatus } from '#contracts/operations';
import type { Identity } from '../identity';
import type { Signals } from '../signals/signals';
import { afterCommit, type Database, type Work } from '../storage/database';
import { insertIfAbsent } from '../storage/insert-rows';
import { Storage } from '../storage/migration';
import { column, Table } from '../storage/table';
import { metrics } from '../telemetry/metrics';
import { traceparent as currentTraceparent } from '../telemetry/tracing';

/** The clock has not gone back if it is no further behind than this. */
const MAX_CLOCK_ADJUSTMENT_MS = 10_000;

export const jobs = new Table({
  name: 'jobs',
  columns: {
    queue: column.key(50),
    id: column.key(),
    userId: column.integer(),
    payload: column.text(),
    /** When the job is due or, while it has an owner, when the lease runs out. */
    availableAt: column.integer(),
    /** When `availableAt` was worked out, which shows whether the clock has gone back since. */
    setAt: column.added('2026-12-31', column.nullable(column.integer())),
    owner: column.nullable(column.key()),
    /** Raised by every claim and replacement, which fences off the previous owner. */
    epoch: column.integer(),
    attempts: column.integer(),
    traceparent: column.nullable(column.key()),
  },
  primaryKey: ['queue', 'id'],
  indexes: [['queue', 'availableAt'], ['userId'], ['setAt']],
});

export const jobStorage = Storage.created('jobs', '2026-12-25', [jobs]);

/** Jobs that were set by a clock that has since gone back wait only as long as they were meant to. */
export async function followClockBack(database: Database): Promise<void> {
  const now = await database.use((manager) => database.now(manager));
  const [table, ahead] = [database.nameOf(jobs), now + MAX_CLOCK_ADJUSTMENT_MS];
  const found = await database.select(`SELECT id FROM ${table} WHERE setAt > ? LIMIT 1`, [ahead]);
  if (found.length === 0) return;
  // The time is read again, as this process may have been paused since.
  await database.use(async (manager) => {
    const later = await database.now(manager);
    await manager.query(
      `UPDATE ${table} SET availableAt = availableAt - setAt + ?, setAt = ? WHERE setAt > ?`,
      [later, later, later + MAX_CLOCK_ADJUSTMENT_MS],
    );
  });
}

export interface NewJob<Payload> {
  id: string;
  userId: number;
  payload: Payload;
  delayMs?: number;
}

export interface Job<Payload> extends Omit<NewJob<Payload>, 'delayMs'> {
  epoch: number;
  /** Counts this one. */
  attempts: number;
  /** Of the request that caused the job. */
  traceparent?: string | null;
}

export interface Claim<Payload> {
  claimed: Job<Payload>[];
  /** How long until another job can be claimed, if any is known. */
  nextInMs?: number;
}

export interface QueueDependencies {
  database: Database;
  signals: Signals;
  identity: Identity;
  leaseMs: number;
}

/** The job has been replaced, removed or claimed by another since. */
export class JobLost extends Error {
  override readonly name = 'JobLost';
}

/** Durable work and timers. A job stays until it is completed, and has one owner at a time. */
export class JobQueue<Payload> {
  constructor(
    readonly name: string,
    private readonly dependencies: QueueDependencies,
  ) {}

  get pollMs(): number {
    return this.dependencies.signals.pollMs;
  }

  get leaseMs(): number {
    return this.dependencies.leaseMs;
  }

  /** Adds a job, unless one with its id is waiting or running. */
  async add(
    manager: EntityManager,
    { id, userId, payload, delayMs = 0 }: NewJob<Payload>,
  ): Promise<void> {
    const row = {
      id,
      userId,
      ...(await this.availableIn(manager, delayMs)),
      owner: null,
      epoch: 0,
      attempts: 0,
    };
    const values = {
      ...row,
      queue: this.name,
      payload: JSON.stringify(payload),
      traceparent: currentTraceparent() ?? null,
    };
    await insertIfAbsent(manager, jobs, values);
    afterCommit(manager, () => this.wakeWorkers());
  }

  /** Adds a job or replaces the one with its id, whose owner then cannot complete it. */
  async put(manager: EntityManager, job: NewJob<Payload>): Promise<void> {
    const { affected } = await manager.update(
      jobs,
      { queue: this.name, id: job.id },
      {
        payload: JSON.stringify(job.payload),
        ...(await this.availableIn(manager, job.delayMs ?? 0)),
        owner: null,
        epoch: () => 'epoch + 1',
        attempts: 0,
      },
    );
    if (affected === 0) await this.add(manager, job);
    else afterCommit(manager, () => this.wakeWorkers());
  }

  async remove(manager: EntityManager, ids: string[]): Promise<void> {
    if (ids.length > 0) await manager.delete(jobs, { queue: this.name, id: In(ids) });
  }

  /** Claims up to `limit` due jobs, oldest first, passing over the users named. */
  claim(limit: number, busyUserIds: number[] = []): Promise<Claim<Payload>> {
    const { database, identity, leaseMs } = this.dependencies;
    return database.use(async (manager) => {
      const candidates = await manager.find(jobs, {
        where: {
          queue: this.name,
          ...(busyUserIds.length > 0 && { userId: Not(In(busyUserIds)) }),
        },
        order: { availableAt: 'ASC' },
        take: limit,
      });
      if (candidates.length === 0) return { claimed: [] };

      const now = await database.now(manager);
      const claimed: Job<Payload>[] = [];
      for (const { id, userId, payload, epoch, attempts, availableAt, traceparent } of candidates) {
        if (availableAt > now) return { claimed, nextInMs: availableAt - now };
        // One job per user and pass, so that the caller can count before it takes the next.
        if (claimed.some((job) => job.userId === userId)) continue;
        const taken = { epoch: epoch + 1, attempts: attempts + 1 };
        const { affected } = await manager.update(
          jobs,
          { queue: this.name, id, epoch, availableAt },
          { ...taken, owner: identity.replicaId, availableAt: now + leaseMs, setAt: now },
        );
        if (affected !== 1) continue;
        claimed.push({
          id,
          userId,
          payload: JSON.parse(payload) as Payload,
          traceparent,
          ...taken,
        });
        if (attempts === 0)
          metrics.jobLateness.observe({ queue: this.name }, (now - availableAt) / 1000);
      }
      return { claimed, nextInMs: 0 };
    });
  }

  /** Says whether the job is still this claim's. */
  renew(job: Job<Payload>): Promise<boolean> {
    return this.change(job, this.leaseMs, {});
  }

  /** A transaction that commits only if the job is still this claim's. */
  whileHeld<Result>(job: Job<Payload>, work: Work<Result>): Promise<Result> {
    return this.dependencies.database.transaction(async (manager) => {
      const { affected } = await manager.update(jobs, this.heldBy(job), { epoch: job.epoch });
      if (affected !== 1) throw new JobLost();
      return work(manager);
    });
  }

  async complete(job: Job<Payload>): Promise<void> {
    await this.dependencies.database.use((manager) => manager.delete(jobs, this.heldBy(job)));
  }

  async retryAfter(job: Job<Payload>, delayMs: number): Promise<void> {
    await this.change(job, delayMs, { owner: null });
  }

  /** Gives an unfinished job to whoever is free, without counting the attempt. */
  async handBack(job: Job<Payload>): Promise<void> {
    await this.change(job, 0, { owner: null, attempts: job.attempts - 1 });
    this.wakeWorkers();
  }

  /** A job that is not due yet is not waiting. */
  status(): Promise<QueueStatus> {
    const { database } = this.dependencies;
    return database.use(async (manager) => {
      const now = await database.now(manager);
      const queue = this.name;
      const waiting = await manager.countBy(jobs, { queue, availableAt: LessThanOrEqual(now) });
      const leased = {
        queue,
        owner: Not(IsNull()),
        availableAt: Between(now + 1, now + this.leaseMs),
      };
      return { name: queue, waiting, running: await manager.countBy(jobs, leased) };
    });
  }

  async expireAllLeases(): Promise<void> {
    await this.dependencies.database.use((manager) =>
      manager.update(
        jobs,
        { queue: this.name, owner: Not(IsNull()) },
        { owner: null, availableAt: 0, setAt: null },
      ),
    );
  }

  onWake(listener: () => void): () => void {
    return this.dependencies.signals.subscribe(this.channel, listener);
  }

  private async availableIn(
    manager: EntityManager,
    delayMs: number,
  ): Promise<{ availableAt: number; setAt: number }> {
    const setAt = await this.dependencies.database.now(manager);
    return { availableAt: setAt + delayMs, setAt };
  }

  private get channel(): string {
    return `jobs:${this.dependencies.identity.service}:${this.name}`;
  }

  private wakeWorkers(): void {
    this.dependencies.signals.publish(this.channel);
  }

  private heldBy({ id, epoch }: Job<Payload>): {
    queue: string;
    id: string;
    epoch: number;
    owner: string;
  } {
    return { queue: this.name, id, epoch, owner: this.dependencies.identity.replicaId };
  }

  private change(
    job: Job<Payload>,
    availableInMs: number,
    fields: { owner?: null; attempts?: number },
  ): Promise<boolean> {
    const { database } = this.dependencies;
    return database.use(async (manager) => {
      const times = await this.availableIn(manager, availableInMs);
      const { affected } = await manager.update(jobs, this.heldBy(job), { ...fields, ...times });
      return affected === 1;
    });
  }
}
