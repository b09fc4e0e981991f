import type { EntityManager } from 'typeorm';
import type { Envelope } from '#contracts/envelope';
import { mapSliced } from '../sliced';
import type { Database } from '../storage/database';
import { insertIfAbsent } from '../storage/insert-rows';
import { HOLD } from './event-store';
import type { EventTables } from './event-tables';

const EVENTS_PER_DELETE = 50;

/**
 * A held stream takes no commands. Its holder can then write pending events after its head, which
 * nobody reads until the head is moved over them.
 */
export class HeldStreams {
  private readonly events: string;
  private readonly receipts: string;

  constructor(
    private readonly database: Database,
    private readonly tables: EventTables,
  ) {
    this.events = database.nameOf(tables.events);
    this.receipts = database.nameOf(tables.receipts);
  }

  /** Does nothing if someone holds it already. */
  async hold(manager: EntityManager, streamId: string, userId: number): Promise<void> {
    const hold = { streamId, userId, commandId: HOLD, fingerprint: null, result: null };
    await insertIfAbsent(manager, this.tables.receipts, hold);
  }

  async release(manager: EntityManager, streamId: string, userId: number): Promise<void> {
    await manager.delete(this.tables.receipts, { streamId, userId, commandId: HOLD });
  }

  async holderOf(streamId: string): Promise<number | undefined> {
    const [row] = await this.database.select<{ userId: string }>(
      `SELECT userId FROM ${this.receipts} WHERE streamId = ? AND commandId = ?`,
      [streamId, HOLD],
    );
    return row && Number(row.userId);
  }

  /** Of the last event, pending or not. */
  async lastVersionOf(streamId: string): Promise<number> {
    const [row] = await this.database.select<{ version: string | null }>(
      `SELECT MAX(version) AS version FROM ${this.events} WHERE streamId = ?`,
      [streamId],
    );
    return Number(row?.version ?? 0);
  }

  async readPending(streamId: string, after: number, limit: number): Promise<Envelope[]> {
    const rows = await this.database.select<{ envelope: string }>(
      `SELECT envelope FROM ${this.events}
       WHERE streamId = ? AND version > ? AND version <= ? ORDER BY version`,
      [streamId, after, after + limit],
    );
    return mapSliced(rows, ({ envelope }) => JSON.parse(envelope) as Envelope);
  }

  /** Deletes the last few, so that no statement holds the database. Gives the last version left. */
  async dropSomePending(
    manager: EntityManager,
    streamId: string,
    { head, last }: { head: number; last: number },
  ): Promise<number> {
    const kept = Math.max(head, last - EVENTS_PER_DELETE);
    const deletion = `DELETE FROM ${this.events} WHERE streamId = ? AND version > ?`;
    await manager.query(deletion, [streamId, kept]);
    await manager.delete(this.tables.snapshots, { streamId });
    return kept;
  }
}
