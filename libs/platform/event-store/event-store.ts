import type { EntityManager } from 'typeorm';
import type { Envelope } from '#contracts/envelope';
import { type Database, type Finder, isDuplicateKey } from '../storage/database';
import { mapSliced } from '../sliced';
import { insertRows } from '../storage/insert-rows';
import type { EventTables } from './event-tables';
import { packState, unpackState } from './packed-state';

export const EVENTS_PER_PAGE = 500;
/** No command has this id. A receipt with it holds the stream, at no cost to any write. */
export const HOLD = '';

export interface StreamHead {
  version: number;
  erased: boolean;
}

export interface ListedStream {
  key: string;
  userId: number;
  version: number;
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

interface StreamOwner {
  streamId: string;
  userId: number;
}

export interface Append extends StreamOwner {
  expectedVersion: number;
  envelopes: Envelope[];
  receipt?: Receipt | undefined;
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
  private readonly findHead: Finder<{ id: string; version: string; erased: number }>;

  constructor(
    private readonly database: Database,
    private readonly tables: EventTables,
  ) {
    this.findHead = database.finderOf(tables.streams, 'id');
    this.names = {
      streams: database.nameOf(tables.streams),
      events: database.nameOf(tables.events),
      receipts: database.nameOf(tables.receipts),
      snapshots: database.nameOf(tables.snapshots),
    };
  }

  async head(streamId: string): Promise<StreamHead> {
    const row = await this.findHead(streamId);
    return { version: Number(row?.version ?? 0), erased: Boolean(row?.erased) };
  }

  /** The streams whose ids are `<kind>-<key>`: one user's, or everyone's. */
  async list(kind: string, userId?: number): Promise<ListedStream[]> {
    const rows = await this.database.select<{ id: string; userId: string; version: string }>(
      `SELECT id, userId, version FROM ${this.names.streams}
       WHERE id LIKE ? AND version > 0 ${userId === undefined ? '' : 'AND userId = ?'} ORDER BY id`,
      [`${kind}-%`, ...(userId === undefined ? [] : [userId])],
    );
    return rows.map((row) => ({
      key: row.id.slice(kind.length + 1),
      userId: Number(row.userId),
      version: Number(row.version),
    }));
  }

  /** One page of the events after a version, and up to the head. */
  read(streamId: string, after: number, limit = EVENTS_PER_PAGE): Promise<Envelope[]> {
    return this.readPage(
      (sql, parameters) => this.database.select(sql, parameters),
      streamId,
      after,
      limit,
    );
  }

  async *readAll(manager: EntityManager, streamId: string): AsyncIterable<Envelope> {
    for (let after = 0; ; after += EVENTS_PER_PAGE) {
      const page = await this.readPage(
        (sql, parameters) => manager.query(sql, parameters),
        streamId,
        after,
        EVENTS_PER_PAGE,
      );
      yield* page;
      if (page.length < EVENTS_PER_PAGE) return;
    }
  }

  /** Nobody can append to the stream until the manager's transaction ends. */
  async lock(manager: EntityManager, streamId: string): Promise<void> {
    const touch = `UPDATE ${this.names.streams} SET version = version WHERE id = ?`;
    await manager.query(touch, [streamId]);
  }

  /** The receipt of a command that was carried out before, and whether the stream is held. */
  async lookUp(
    streamId: string,
    commandId: string,
  ): Promise<{ receipt?: Receipt; isHeld: boolean }> {
    const rows = await this.database.select<{
      commandId: string;
      fingerprint: string | null;
      result: string | null;
    }>(
      `SELECT commandId, fingerprint, result FROM ${this.names.receipts}
       WHERE streamId = ? AND commandId IN (?, '${HOLD}')`,
      [streamId, commandId],
    );
    const isHeld = rows.some((row) => row.commandId === HOLD);
    const row = rows.find((one) => one.commandId === commandId);
    if (!row) return { isHeld };
    const result: unknown = row.result === null ? undefined : JSON.parse(row.result);
    return { receipt: { commandId, fingerprint: row.fingerprint ?? undefined, result }, isHeld };
  }

  /** Writes all of it or, with a `VersionConflict`, none. */
  append(append: Append): Promise<void> {
    const { expectedVersion, envelopes, receipt, alongside } = append;
    return this.database.transaction(async (manager) => {
      await this.moveHead(manager, append, expectedVersion + envelopes.length);
      await this.addEvents(manager, append, envelopes);
      if (receipt) await this.addReceipt(manager, append, receipt);
      await alongside?.(manager);
    });
  }

  addEvents(
    manager: EntityManager,
    { streamId, userId }: StreamOwner,
    envelopes: Envelope[],
  ): Promise<void> {
    const rows = envelopes.map((envelope) => ({
      streamId,
      version: envelope.streamseq,
      userId,
      envelope,
    }));
    return insertRows(manager, this.tables.events, rows);
  }

  addReceipt(
    manager: EntityManager,
    { streamId, userId }: StreamOwner,
    { commandId, fingerprint, result }: Receipt,
  ): Promise<void> {
    return insertRows(manager, this.tables.receipts, [
      {
        streamId,
        commandId,
        userId,
        fingerprint: fingerprint ?? null,
        result: result === undefined ? null : JSON.stringify(result),
      },
    ]);
  }

  async snapshot(streamId: string): Promise<Snapshot | undefined> {
    const [row] = await this.database.select<{ version: string; layout: string; state: string }>(
      `SELECT version, layout, state FROM ${this.names.snapshots} WHERE streamId = ?`,
      [streamId],
    );
    return (
      row && {
        version: Number(row.version),
        layout: Number(row.layout),
        state: await unpackState(row.state),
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
      [streamId, userId, snapshot.version, snapshot.layout, await packState(snapshot.state)],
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
  async moveHead(
    manager: EntityManager,
    { streamId, userId, expectedVersion }: StreamOwner & Pick<Append, 'expectedVersion'>,
    version: number,
  ): Promise<void> {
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
    select: (sql: string, parameters: unknown[]) => Promise<{ envelope: string }[]>,
    streamId: string,
    after: number,
    limit: number,
  ): Promise<Envelope[]> {
    const rows = await select(
      `SELECT envelope FROM ${this.names.events}
       WHERE streamId = ? AND version > ? AND version <= ?
       AND version <= (SELECT version FROM ${this.names.streams} WHERE id = ?) ORDER BY version`,
      [streamId, after, after + limit, streamId],
    );
    return mapSliced(rows, ({ envelope }) => JSON.parse(envelope) as Envelope);
  }
}
