import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { Injectable, Logger } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { contributionsOf } from '../discovery';
import { StreamFactory } from '../event-store/stream-factory';
import type { Job } from '../leases/job-queue';
import { Jobs } from '../leases/jobs';
import { Database } from '../storage/database';
import {
  REBUILD_QUEUE,
  type RebuildReport,
  rebuildReports,
  type RebuildRequest,
} from './rebuild-request';
import { Rebuildable, rebuildablesOf } from './rebuildable';

const MAX_ATTEMPTS = 3;

/** Carries out `termwise rebuild` one stream at a time, while the service goes on answering. */
@Injectable()
export class RebuildWorker {
  private readonly logger = new Logger(RebuildWorker.name);

  constructor(
    private readonly factory: StreamFactory,
    private readonly discovery: DiscoveryService,
    private readonly database: Database,
    jobs: Jobs,
  ) {
    jobs.work(jobs.queue<RebuildRequest>(REBUILD_QUEUE), {
      slots: 1,
      maxAttempts: MAX_ATTEMPTS,
      run: (job, signal) => this.run(job, signal),
    });
  }

  private async run({ id, payload }: Job<RebuildRequest>, signal: AbortSignal): Promise<void> {
    const all = [
      ...this.factory.opened.flatMap((source) => rebuildablesOf(source, this.database)),
      ...contributionsOf(this.discovery, Rebuildable),
    ];
    const report: RebuildReport = { known: all.map(({ name }) => name), rebuilt: [] };
    for (const part of all.filter(({ name }) => payload.names?.includes(name) ?? true)) {
      report.rebuilt.push(await this.rebuild(part, payload.userId, signal));
    }
    await this.database.use((manager) => manager.upsert(rebuildReports, { id, report }, ['id']));
  }

  /** One student's bad stream does not stop the others'. */
  private async rebuild(
    part: Rebuildable,
    userId: number | undefined,
    signal: AbortSignal,
  ): Promise<RebuildReport['rebuilt'][number]> {
    const streams = await part.streams(userId);
    const failedKeys: string[] = [];
    for (const stream of streams) {
      signal.throwIfAborted();
      await part.rebuild(stream).catch((error: unknown) => {
        this.logger.error(`${part.name} could not be rebuilt for ${stream.key}`, error);
        failedKeys.push(stream.key);
      });
      await yieldToRequests();
    }
    return { name: part.name, streams: streams.length, failedKeys };
  }
}
