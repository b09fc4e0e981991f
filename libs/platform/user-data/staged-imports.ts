import { Injectable } from '@nestjs/common';
import { type EntityManager, In, MoreThan } from 'typeorm';
import { Refusal, type RefusalData } from '#contracts/refusal';
import {
  type ImportContents,
  type ImportPage,
  type ImportPhase,
  type ImportProgress,
  importReplaced,
} from '#contracts/user-data';
import type { JobQueue } from '../leases/job-queue';
import { Jobs } from '../leases/jobs';
import { Database } from '../storage/database';
import { insertIfAbsent } from '../storage/insert-rows';
import { Storage } from '../storage/migration';
import { column, type RowOf, Table } from '../storage/table';

/** An import whose gateway has died is dropped after this. */
const MAX_IDLE_MS = 2 * 3_600_000;

const imports = new Table({
  name: 'imports',
  columns: {
    importId: column.key(),
    userId: column.integer(),
    phase: column.key<ImportPhase>(),
    contents: column.json<ImportContents>(),
    refusal: column.nullable(column.json<RefusalData>()),
  },
  primaryKey: ['importId'],
  indexes: [['userId']],
});
export type StagedImport = RowOf<typeof imports>;
export type ImportKey = Pick<StagedImport, 'importId' | 'userId'>;

const pages = new Table({
  name: 'import_pages',
  columns: {
    importId: column.key(),
    stream: column.integer(),
    page: column.integer(),
    userId: column.integer(),
    events: column.text(),
  },
  primaryKey: ['importId', 'stream', 'page'],
  indexes: [['userId']],
});

export const importStorage = Storage.created('imports', '2026-12-31', [imports, pages]);

/** In these the account is not touched, so the import can be dropped. */
const AT_REST: ImportPhase[] = ['staging', 'finished'];
const WITH_WORK: ImportPhase[] = ['preparing', 'committing', 'discarding'];

/**
 * Imports on their way in. They wait in the database, so that any replica can take the next step.
 * Each has one job, due at once if there is work to do, and otherwise when it is to be dropped.
 */
@Injectable()
export class StagedImports {
  readonly queue: JobQueue<null>;

  constructor(
    private readonly database: Database,
    jobs: Jobs,
  ) {
    this.queue = jobs.queue('imports');
  }

  begin(key: ImportKey): Promise<void> {
    return this.database.transaction(async (manager) => {
      for (const { importId, userId, phase } of await manager.findBy(imports, {
        userId: key.userId,
      })) {
        if (importId === key.importId) return;
        if (!AT_REST.includes(phase))
          throw new Refusal('conflict', 'An import is still being stored.');
        await this.endWithin(manager, { importId, userId });
      }
      const contents = { streams: [], records: {} };
      await manager.insert(imports, { ...key, phase: 'staging', contents, refusal: null });
      await this.setJob(manager, key, MAX_IDLE_MS);
    });
  }

  find(key: ImportKey): Promise<StagedImport | null> {
    return this.database.use((manager) => manager.findOneBy(imports, key));
  }

  async progressOf(key: ImportKey): Promise<ImportProgress> {
    const select = { importId: true, phase: true, refusal: true };
    const row = await this.database.use((manager) =>
      manager.findOne(imports, { select, where: key }),
    );
    return row ?? { phase: 'finished', refusal: importReplaced().toData() };
  }

  async addPage(key: ImportKey, page: ImportPage): Promise<void> {
    await this.database.transaction(async (manager) => {
      if (!(await manager.existsBy(imports, key))) throw importReplaced();
      await insertIfAbsent(manager, pages, { ...key, ...page });
    });
  }

  /** The staged events of one stream, each as JSON. */
  async *eventsOf({ importId }: ImportKey, stream: number): AsyncIterable<string> {
    for (let [after, begun] = [-1, '']; ;) {
      const where = { importId, stream, page: MoreThan(after) };
      const [row] = await this.database.use((manager) =>
        manager.find(pages, { where, order: { page: 'ASC' }, take: 1 }),
      );
      if (!row) return;
      const [first = '', ...others] = row.events.split('\n');
      const lines = [begun + first, ...others];
      [after, begun] = [row.page, lines.pop() ?? ''];
      yield* lines;
    }
  }

  /** Does nothing unless the import is in one of the phases `from`, so a repeat is harmless. */
  async advance(
    manager: EntityManager,
    key: ImportKey,
    from: ImportPhase[],
    change: Pick<StagedImport, 'phase'> & Partial<StagedImport>,
  ): Promise<void> {
    const { affected } = await manager.update(
      imports,
      { ...key, phase: In(from) },
      change as object,
    );
    if (affected !== 1) return;
    await this.setJob(manager, key, WITH_WORK.includes(change.phase) ? 0 : MAX_IDLE_MS);
  }

  end(key: ImportKey): Promise<void> {
    return this.database.transaction((manager) => this.endWithin(manager, key));
  }

  /** Page by page, since one statement for all would hold the database. */
  async drop(key: ImportKey): Promise<void> {
    const { importId } = key;
    await this.database.use((manager) => manager.delete(imports, { ...key, phase: In(AT_REST) }));
    if (await this.find(key)) return;
    const staged = await this.database.use((manager) =>
      manager.find(pages, { select: { stream: true, page: true }, where: { importId } }),
    );
    for (const { stream, page } of staged) {
      await this.database.transaction((manager) =>
        manager.delete(pages, { importId, stream, page }),
      );
    }
  }

  private async endWithin(manager: EntityManager, key: ImportKey): Promise<void> {
    const { affected } = await manager.delete(imports, { ...key, phase: In(AT_REST) });
    if (affected === 1) await this.setJob(manager, key, 0);
  }

  private setJob(
    manager: EntityManager,
    { importId: id, userId }: ImportKey,
    delayMs: number,
  ): Promise<void> {
    return this.queue.put(manager, { id, userId, payload: null, delayMs });
  }
}
