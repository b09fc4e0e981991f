import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { AnyEvent } from '#contracts/event-catalog';
import { parseInput, Refusal } from '#contracts/refusal';
import type { StagedStream } from '#contracts/user-data';
import { contributionsOf } from '../discovery';
import { unknownPart } from '../event-store/portability';
import { StreamFactory } from '../event-store/stream-factory';
import { Jobs } from '../leases/jobs';
import { damaged } from './imported-envelopes';
import { type ImportKey, isBusy, type StagedImport, StagedImports } from './staged-imports';
import { StreamImport } from './stream-import';
import { PortableRecords } from './transfer-records';

const LIMITS = { slots: 2, slotsPerUser: 1, maxAttempts: 6 };

/** Checks and stores staged imports. After a crash it goes on from the last event that was stored. */
@Injectable()
export class ImportWorker {
  constructor(
    private readonly staged: StagedImports,
    private readonly factory: StreamFactory,
    private readonly discovery: DiscoveryService,
    jobs: Jobs,
  ) {
    jobs.work(staged.queue, {
      ...LIMITS,
      run: ({ id: importId, userId }, signal) =>
        this.takeStep({ importId, userId }, (found) =>
          found.phase === 'checking' ? this.check(found, signal) : this.store(found, signal),
        ),
      giveUp: ({ id: importId, userId }) =>
        this.takeStep({ importId, userId }, () => {
          throw new Refusal('unavailable', "The import failed. The server's log has the cause.");
        }),
    });
  }

  private async takeStep(
    key: ImportKey,
    work: (found: StagedImport) => Promise<void>,
  ): Promise<void> {
    const found = await this.staged.find(key);
    if (!found || !isBusy(found.phase)) return this.staged.drop(key);

    let refusal = null;
    try {
      await work(found);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.toData();
    }
    if (found.phase === 'storing') await this.holdStreams(key.userId, false);
    const phase = found.phase === 'checking' && !refusal ? 'checked' : 'finished';
    await this.staged.advance(key, found.phase, { phase, refusal });
  }

  private async check(found: StagedImport, signal: AbortSignal): Promise<void> {
    const streamIds = new Set<string>();
    for (const stream of found.contents.streams) {
      const streamImport = await this.open(found, stream, signal);
      if (streamIds.has(streamImport.streamId)) throw damaged(stream.kind, 'it is there twice');
      streamIds.add(streamImport.streamId);
      await streamImport.check();
    }
    this.recordsOf(found);
  }

  private async store(found: StagedImport, signal: AbortSignal): Promise<void> {
    const { userId, contents } = found;
    await this.holdStreams(userId, true);
    const keys = new Map<string | undefined, string>();
    for (const stream of contents.streams) {
      const streamImport = await this.open(found, stream, signal);
      await streamImport.store();
      keys.set(stream.key, streamImport.key);
    }
    const importer = { userId, keyOf: (key: string): string => keys.get(key) ?? key };
    for (const { owner, data } of this.recordsOf(found)) await owner.import(data, importer);
  }

  /** A timer or a second tab would otherwise write between the imported events. */
  private async holdStreams(userId: number, isHeld: boolean): Promise<void> {
    for (const streams of this.factory.opened) {
      const { portability } = streams.kind;
      if (!portability || portability.key) continue;
      await streams.dependencies.store.setHeld(streams.streamId(userId), userId, isHeld);
    }
  }

  private open(
    key: ImportKey,
    stream: StagedStream,
    signal: AbortSignal,
  ): Promise<StreamImport<unknown, AnyEvent>> {
    return StreamImport.open(this.factory.portable(stream.kind), {
      ...stream,
      userId: key.userId,
      signal,
      events: () => this.staged.eventsOf(key, stream.stream),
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
