import type { EntityManager } from 'typeorm';
import type { Envelope } from '#contracts/envelope';
import { type Database, isDuplicateKey } from '../storage/database';
import type { EventTables } from './event-tables';

export const EVENTS_PER_PAGE = 500;

export interface StreamHead {
  version: number;
  erased: boolean;
}

export interface Receipt {
  commandId: string;
  fingerprint: string | undefined;
  result: unknown;
}

export interface Snapshot {
  version: number;
  layout: number;
  state: unknown;
}

export interface Append {
  streamId: string;
  userId: number;
  expectedVersion: number;
  envelopes: Envelope[];
  receipt?: Receipt;
  /** Further writes that commit or roll back with the events. */
  alongside?: (manager: EntityManager) => Promise<void>;
}

/** Someone else wrote to the stream first, or it has been erased. */
export class VersionConflict extends Error {
  override readonly name = 'VersionConflict';
}

/** Streams of events with gapless versions. Statements are written out, since every request runs them. */
export class EventStore {
  private readonly names: Record<keyof EventTables, string>;

  constructor(
    private readonly database: Database,
    tables: EventTables,
  ) {
    this.names = {
      streams: database.nameOf(tables.streams),
      events: database.nameOf(tables.events),
      receipts: database.nameOf(tables.receipts),
      snapshots: database.nameOf(tables.snapshots),
    };
  }

  async head(streamId: string): Promise<StreamHead> {
    const [row] = await this.select<{ version: string; erased: number }>(
      `SELECT version, erased FROM ${this.names.streams} WHERE id = ?`,
      [streamId],
    );
    return { version: Number(row?.version ?? 0), erased: Boolean(row?.erased) };
  }

  /** The streams whose ids are `<kind>-<key>`: one user's, or everyone's. */
  async list(kind: string, userId?: number): Promise<{ key: string; userId: number }[]> {
    const rows = await this.select<{ id: string; userId: string }>(
      `SELECT id, userId FROM ${this.names.streams}
       WHERE id LIKE ? AND version > 0 ${userId === undefined ? '' : 'AND userId = ?'} ORDER BY id`,
      [`${kind}-%`, ...(userId === undefined ? [] : [userId])],
    );
    return rows.map((row) => ({ key: row.id.slice(kind.length + 1), userId: Number(row.userId) }));
  }

  /** One page of the events after a version. */
  read(streamId: string, after: number, limit = EVENTS_PER_PAGE): Promise<Envelope[]> {
    return this.database.use((manager) => this.readPage(manager, streamId, after, limit));
  }

  async *readAll(manager: EntityManager, streamId: string): AsyncIterable<Envelope> {
    for (let after = 0; ; after += EVENTS_PER_PAGE) {
      const page = await this.readPage(manager, streamId, after, EVENTS_PER_PAGE);
      yield* page;
      if (page.length < EVENTS_PER_PAGE) return;
    }
  }

  /** Nobody can append to the stream until the manager's transaction ends. */
  async lock(manager: EntityManager, streamId: string): Promise<void> {
    const touch = `UPDATE ${this.names.streams} SET version = version WHERE id = ?`;
    await manager.query(touch, [streamId]);
  }

  async receipt(streamId: string, commandId: string): Promise<Receipt | undefined> {
    const [row] = await this.select<{ fingerprint: string | null; result: string | null }>(
      `SELECT fingerprint, result FROM ${this.names.receipts} WHERE streamId = ? AND commandId = ?`,
      [streamId, commandId],
    );
    if (!row) return undefined;
    const result: unknown = row.result === null ? undefined : JSON.parse(row.result);
    return { commandId, fingerprint: row.fingerprint ?? undefined, result };
  }

  /** Writes all of it or, with a `VersionConflict`, none. */
  append(append: Append): Promise<void> {
    const { streamId, userId, envelopes, receipt, alongside } = append;
    return this.database.transaction(async (manager) => {
      await this.advanceHead(manager, append);
      for (let first = 0; first < envelopes.length; first += EVENTS_PER_PAGE) {
        const page = envelopes.slice(first, first + EVENTS_PER_PAGE);
        await manager.query(
          `INSERT INTO ${this.names.events} (streamId, version, userId, envelope)
           VALUES ${page.map(() => '(?, ?, ?, ?)').join(', ')}`,
          page.flatMap((envelope) => [
            streamId,
            envelope.streamseq,
            userId,
            JSON.stringify(envelope),
          ]),
        );
      }
      if (receipt) {
        const result = receipt.result === undefined ? null : JSON.stringify(receipt.result);
        await manager.query(
          `INSERT INTO ${this.names.receipts} (streamId, commandId, userId, fingerprint, result)
           VALUES (?, ?, ?, ?, ?)`,
          [streamId, receipt.commandId, userId, receipt.fingerprint ?? null, result],
        );
      }
      await alongside?.(manager);
    });
  }

  async snapshot(streamId: string): Promise<Snapshot | undefined> {
    const [row] = await this.select<{ version: string; layout: string; state: string }>(
      `SELECT version, layout, state FROM ${this.names.snapshots} WHERE streamId = ?`,
      [streamId],
    );
    return (
      row && {
        version: Number(row.version),
        layout: Number(row.layout),
        state: JSON.parse(row.state),
      }
    );
  }

  /** Saved with an append, whose lock on the head keeps a snapshot from outliving an erasure. */
  async saveSnapshot(
    manager: EntityManager,
    streamId: string,
    userId: number,
    snapshot: Snapshot,
  ): Promise<void> {
    await manager.query(
      `REPLACE INTO ${this.names.snapshots} (streamId, userId, version, layout, state) VALUES (?, ?, ?, ?, ?)`,
      [streamId, userId, snapshot.version, snapshot.layout, JSON.stringify(snapshot.state)],
    );
  }

  /** Deletes a stream's contents. Its head stays as a tombstone, which refuses every late append. */
  async erase(manager: EntityManager, streamId: string, userId: number): Promise<void> {
    const { streams, events, receipts, snapshots } = this.names;
    await manager.query(
      `REPLACE INTO ${streams} (id, userId, version, erased) VALUES (?, ?, 0, 1)`,
      [streamId, userId],
    );
    for (const table of [events, receipts, snapshots]) {
      await manager.query(`DELETE FROM ${table} WHERE streamId = ?`, [streamId]);
    }
  }

  /** Takes the stream's row lock until the transaction ends, which puts its appends in order. */
  private async advanceHead(manager: EntityManager, append: Append): Promise<void> {
    const { streamId, userId, expectedVersion, envelopes } = append;
    const version = expectedVersion + envelopes.length;
    const conflict = (): Error =>
      new VersionConflict(`${streamId} is not at version ${expectedVersion}`);

    if (expectedVersion === 0) {
      const insert = `INSERT INTO ${this.names.streams} (id, userId, version, erased) VALUES (?, ?, ?, 0)`;
      await manager.query(insert, [streamId, userId, version]).catch((error: unknown) => {
        throw isDuplicateKey(error) ? conflict() : error;
      });
      return;
    }
    const update = `UPDATE ${this.names.streams} SET version = ? WHERE id = ? AND version = ?`;
    const outcome = await manager.queryRunner?.query(
      update,
      [version, streamId, expectedVersion],
      true,
    );
    if (outcome?.affected !== 1) throw conflict();
  }

  private async readPage(
    manager: EntityManager,
    streamId: string,
    after: number,
    limit: number,
  ): Promise<Envelope[]> {
    const rows = await manager.query<{ envelope: string }[]>(
      `SELECT envelope FROM ${this.names.events}
       WHERE streamId = ? AND version > ? AND version <= ? ORDER BY version`,
      [streamId, after, after + limit],
    );
    return rows.map(({ envelope }) => JSON.parse(envelope) as Envelope);
  }

  private select<Row>(sql: string, parameters: unknown[]): Promise<Row[]> {
    return this.database.use((manager) => manager.query<Row[]>(sql, parameters));
  }
}
