import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { AnyEvent } from '#contracts/event-catalog';
import { parseInput, Refusal, type RefusalData } from '#contracts/refusal';
import { importFailed, MAX_PREPARE_ATTEMPTS, type StagedStream } from '#contracts/user-data';
import { contributionsOf } from '../discovery';
import { unknownPart } from '../event-store/portability';
import { StreamFactory } from '../event-store/stream-factory';
import type { Job } from '../leases/job-queue';
import { Jobs } from '../leases/jobs';
import { damaged } from './imported-envelopes';
import { type StagedImport, StagedImports } from './staged-imports';
import { StreamImport, type Write } from './stream-import';
import { PortableRecords } from './transfer-records';

/** Only preparing is given up. What has been decided is tried for two months. */
const LIMITS = { slots: 2, slotsPerUser: 1, maxAttempts: 10_000, backoffMs: 500 };

interface Step extends StagedImport {
  signal: AbortSignal;
  write: Write;
}

function refusalIn(error: unknown): RefusalData {
  if (error instanceof Refusal) return error.toData();
  throw error;
}

/** Takes this service's share of each import through the phase that the gateway has begun. */
@Injectable()
export class ImportWorker {
  constructor(
    private readonly staged: StagedImports,
    private readonly factory: StreamFactory,
    private readonly discovery: DiscoveryService,
    jobs: Jobs,
  ) {
    jobs.work(staged.queue, { ...LIMITS, run: (job, signal) => this.takeStep(job, signal) });
  }

  private async takeStep(job: Job<null>, signal: AbortSignal): Promise<void> {
    const key = { importId: job.id, userId: job.userId };
    const found = await this.staged.find(key);
    if (!found || found.phase === 'staging' || found.phase === 'finished') {
      return this.staged.drop(key);
    }
    if (found.phase === 'prepared') return;

    const write: Write = (work) => this.staged.queue.whileHeld(job, work);
    const step = { ...found, signal, write };
    if (found.phase === 'preparing') {
      const refusal =
        job.attempts > MAX_PREPARE_ATTEMPTS
          ? importFailed().toData()
          : await this.prepare(step).then(() => null, refusalIn);
      return write((manager) =>
        this.staged.advance(manager, key, ['preparing'], { phase: 'prepared', refusal }),
      );
    }
    await (found.phase === 'committing' ? this.commit(step) : this.discard(step));
    await write((manager) =>
      this.staged.advance(manager, key, [found.phase], { phase: 'finished' }),
    );
  }

  private async prepare(step: Step): Promise<void> {
    const imports = new Map<string, StreamImport<unknown, AnyEvent>>();
    for (const stream of step.contents.streams) {
      const streamImport = await this.open(step, stream);
      if (imports.has(streamImport.streamId)) throw damaged(stream.kind, 'it is there twice');
      imports.set(streamImport.streamId, streamImport);
      await streamImport.check();
    }
    this.recordsOf(step);

    await this.setOwnStreams('hold', step);
    for (const streamImport of imports.values()) await streamImport.prepare();
  }

  private async commit(step: Step): Promise<void> {
    const keys = new Map<string | undefined, string>();
    for (const stream of step.contents.streams) {
      const streamImport = await this.open(step, stream);
      await streamImport.commit();
      if (stream.key === undefined) continue;
      await streamImport.release();
      keys.set(stream.key, streamImport.key);
    }
    const importer = { userId: step.userId, keyOf: (key: string): string => keys.get(key) ?? key };
    for (const { owner, data } of this.recordsOf(step)) await owner.import(data, importer);
    await this.setOwnStreams('release', step);
  }

  private async discard(step: Step): Promise<void> {
    for (const stream of step.contents.streams) {
      // Nothing was written for a stream whose name is refused.
      const streamImport = await this.open(step, stream).catch(refusalIn);
      if (!(streamImport instanceof StreamImport)) continue;
      await streamImport.discard();
      if (stream.key !== undefined) await streamImport.release();
    }
    await this.setOwnStreams('release', step);
  }

  /** Those of which each user has one, also if the file lacks them: a timer would write to them. */
  private setOwnStreams(action: 'hold' | 'release', { userId, write }: Step): Promise<void> {
    return write(async (manager) => {
      for (const streams of this.factory.opened) {
        const { portability } = streams.kind;
        if (!portability || portability.key) continue;
        await streams.dependencies.held[action](manager, streams.streamId(userId), userId);
      }
    });
  }

  private async open(step: Step, stream: StagedStream): Promise<StreamImport<unknown, AnyEvent>> {
    const { userId, signal, write } = step;
    return StreamImport.open(this.factory.portable(stream.kind), {
      ...stream,
      userId,
      signal,
      write,
      events: () => this.staged.eventsOf(step, stream.stream),
    });
  }

  private recordsOf({ contents }: StagedImport): { owner: PortableRecords; data: unknown }[] {
    const owners = contributionsOf(this.discovery, PortableRecords);
    return Object.entries(contents.records).map(([name, data]) => {
      const owner = owners.find((one) => one.name === name);
      if (!owner) throw unknownPart(name);
      return { owner, data: parseInput(owner.schema, data) };
    });
  }
}
