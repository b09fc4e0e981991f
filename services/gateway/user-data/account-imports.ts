import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import type { Caller } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import {
  BeginImport,
  EndImport,
  importReplaced,
  StageImportContents,
  StageImportPage,
} from '#contracts/user-data';
import { Calls } from '#platform/calls/calls';
import { WorkerPool } from '#platform/workers/worker-pool';
import type { ExportPart } from './export-parts';
import type { ExportTasks } from './export.worker';
import { IMPORT_ORDER, ImportCoordinator } from './import-coordinator';

@Injectable()
export class AccountImports {
  /** A thread mostly waits for its upload, so there are many. */
  private readonly pool = new WorkerPool<ExportTasks>({
    script: join(__dirname, 'export.worker.js'),
    activity: 'Reading the export',
    threads: 16,
    maxHeapMb: 160,
    deadlineMs: 3_600_000,
  });
  /** By user. A new upload ends the one before, so nobody keeps more than one thread. */
  private readonly uploads = new Map<number, AbortController>();

  constructor(
    private readonly calls: Calls,
    private readonly coordinator: ImportCoordinator,
  ) {}

  /** All of it is stored, or none. */
  async import(file: AsyncIterable<Buffer>, caller: Caller): Promise<{ events: number }> {
    const importId = randomUUID();
    try {
      for (const service of IMPORT_ORDER) {
        await this.calls.send({ ...BeginImport, service }, { importId }, caller);
      }
      const events = await this.stage(importId, file, caller);
      const refusal = await this.coordinator.store({ id: importId, userId: caller.userId });
      if (refusal) throw Refusal.from(refusal);
      return { events };
    } finally {
      await Promise.allSettled(
        IMPORT_ORDER.map((service) =>
          this.calls.send({ ...EndImport, service }, { importId }, caller),
        ),
      );
    }
  }

  /** Gives the number of events. */
  private async stage(
    importId: string,
    file: AsyncIterable<Buffer>,
    caller: Caller,
  ): Promise<number> {
    let eventCount = 0;
    for await (const { service, ...part } of this.partsOf(file, caller.userId)) {
      if ('page' in part) {
        await this.calls.send({ ...StageImportPage, service }, { importId, ...part }, caller);
        continue;
      }
      const { contents } = part;
      await this.calls.send({ ...StageImportContents, service }, { importId, contents }, caller);
      eventCount += part.eventCount;
    }
    return eventCount;
  }

  private async *partsOf(file: AsyncIterable<Buffer>, userId: number): AsyncIterable<ExportPart> {
    const upload = new AbortController();
    this.uploads.get(userId)?.abort(importReplaced());
    this.uploads.set(userId, upload);
    try {
      yield* this.pool.stream('partsOfExport', file, { userId, signal: upload.signal });
    } finally {
      if (this.uploads.get(userId) === upload) this.uploads.delete(userId);
    }
  }
}
