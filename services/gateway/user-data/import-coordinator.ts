import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { InputOf, ServiceName } from '#contracts/call';
import { Refusal, type RefusalData } from '#contracts/refusal';
import {
  AdvanceImport,
  GetImportProgress,
  importFailed,
  type ImportPhase,
  MAX_PREPARE_ATTEMPTS,
} from '#contracts/user-data';
import { Calls, onBehalfOf } from '#platform/calls/calls';
import type { Job, JobQueue } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { Database } from '#platform/storage/database';

/** Each comes after those whose data it acts on: a subscription, once stored, writes to the schedule. */
export const IMPORT_ORDER: ServiceName[] = ['schedule', 'agent-executor', 'compaction', 'gateway'];
/** Only preparing is given up. What has been decided is tried for two months. */
const LIMITS = { slots: 32, maxAttempts: 10_000 };
const MAX_POLL_MS = 100;
const MAX_PHASE_MS = 3_600_000;

type Step = Omit<InputOf<typeof AdvanceImport>, 'importId'>;
interface StagedImport {
  id: string;
  userId: number;
}

/**
 * Makes an import all or nothing across the services. Each first prepares its share, and then all
 * commit or all discard. The decision is stored as a job, so it outlives the request and this process.
 */
@Injectable()
export class ImportCoordinator {
  private readonly queue: JobQueue<Step>;

  constructor(
    private readonly calls: Calls,
    private readonly database: Database,
    jobs: Jobs,
  ) {
    this.queue = jobs.queue('account-imports');
    jobs.work(this.queue, {
      ...LIMITS,
      run: (job, signal) =>
        job.payload.phase === 'preparing' ? this.decide(job, signal) : this.finish(job, signal),
    });
  }

  /** Gives what the import was refused for, if it was. */
  async store(staged: StagedImport): Promise<RefusalData | null> {
    const payload = { phase: 'preparing', refusal: null } as const;
    await this.database.use((manager) => this.queue.add(manager, { ...staged, payload }));
    return this.waitFor('gateway', staged, 'finished');
  }

  private async decide(job: Job<Step>, signal: AbortSignal): Promise<void> {
    const refusal =
      job.attempts > MAX_PREPARE_ATTEMPTS
        ? importFailed().toData()
        : await this.prepare(job, signal);
    const payload = { phase: refusal ? 'discarding' : 'committing', refusal } as const;
    await this.queue.whileHeld(job, (manager) => this.queue.put(manager, { ...job, payload }));
  }

  private async prepare(job: Job<Step>, signal: AbortSignal): Promise<RefusalData | null> {
    for (const service of IMPORT_ORDER) await this.advance(service, job);
    for (const service of IMPORT_ORDER) {
      const refusal = await this.waitFor(service, job, 'prepared', signal);
      if (refusal) return refusal;
    }
    return null;
  }

  private async finish(job: Job<Step>, signal: AbortSignal): Promise<void> {
    for (const service of IMPORT_ORDER) {
      await this.advance(service, job);
      await this.waitFor(service, job, 'finished', signal);
    }
  }

  private advance(service: ServiceName, { id, userId, payload }: Job<Step>): Promise<undefined> {
    const input = { importId: id, ...payload };
    return this.calls.send({ ...AdvanceImport, service }, input, onBehalfOf(userId));
  }

  private async waitFor(
    service: ServiceName,
    { id: importId, userId }: StagedImport,
    awaited: ImportPhase,
    signal?: AbortSignal,
  ): Promise<RefusalData | null> {
    const [call, deadline] = [{ ...GetImportProgress, service }, performance.now() + MAX_PHASE_MS];
    for (let polls = 1; performance.now() < deadline; polls++) {
      const { phase, refusal } = await this.calls.send(call, { importId }, onBehalfOf(userId));
      if (phase === awaited || phase === 'finished') return refusal;
      await sleep(Math.min(MAX_POLL_MS, 10 * polls), undefined, { signal });
    }
    throw new Refusal('unavailable', 'The import is taking long. It goes on by itself.');
  }
}
