import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '#platform/clock';
import { Database } from '#platform/storage/database';
import { Storage } from '#platform/storage/migration';
import { column, type RowOf, Table } from '#platform/storage/table';

/** A reminder that passed this recently still fires: a request takes time, and clocks differ. */
const GRACE_MS = 30_000;

const timers = new Table({
  name: 'reminder_timers',
  columns: {
    userId: column.integer(),
    /** Nothing that was due before this is owed. */
    owedFrom: column.integer(),
    checkAt: column.integer(),
    /** Raised by every change to the user's data, so that an outdated check cannot set the timer. */
    revision: column.integer(),
  },
  primaryKey: ['userId'],
  indexes: [['checkAt']],
});
export type Timer = RowOf<typeof timers>;

export const timerStorage = Storage.created('reminder-timers', '2026-12-25', [timers]);

/** One row per user, however many reminders they have: when to look at them next. */
@Injectable()
export class TimerTable {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** By the database's clock, so that a replica whose own is wrong fires nothing early or late. */
  async now(): Promise<number> {
    return (await this.database.use((manager) => this.database.now(manager))) + this.clockOffset();
  }

  /** Asks for a check, in the transaction of a change that may have moved a reminder. */
  async touch(manager: EntityManager, userId: number): Promise<void> {
    const [orElse, now, added] =
      this.database.dialect === 'mysql'
        ? ['ON DUPLICATE KEY UPDATE', 'UNIX_TIMESTAMP(NOW(3)) * 1000 + ?', this.clockOffset()]
        : ['ON CONFLICT (userId) DO UPDATE SET', '?', this.clock.now().getTime()];
    await manager.query(
      `INSERT INTO ${this.database.nameOf(timers)} (userId, owedFrom, checkAt, revision)
       VALUES (?, ${now} - ${GRACE_MS}, 0, 0) ${orElse} revision = revision + 1, checkAt = 0,
       owedFrom = ${this.least}(owedFrom, ${now} - ${GRACE_MS})`,
      [userId, added, added],
    );
  }

  /** Timers that were set by a clock that was ahead have passed over all that is due until then. */
  async setBack(manager: EntityManager, now: number): Promise<void> {
    await manager.query(
      `UPDATE ${this.database.nameOf(timers)}
       SET revision = revision + 1, checkAt = ${this.least}(checkAt, ?), owedFrom = ${this.least}(owedFrom, ?)`,
      [now, now - GRACE_MS],
    );
  }

  /** The earliest of those up to an instant. It reads the index, and no row that lies further off. */
  async upTo(instant: number, limit: number): Promise<Timer[]> {
    const rows = await this.database.select<Record<keyof Timer, unknown>>(
      `SELECT * FROM ${this.database.nameOf(timers)} WHERE checkAt <= ? ORDER BY checkAt LIMIT ${limit}`,
      [instant],
    );
    return rows.map((row) => ({
      userId: Number(row.userId),
      owedFrom: Number(row.owedFrom),
      checkAt: Number(row.checkAt),
      revision: Number(row.revision),
    }));
  }

  /** A timer that was touched since it was read stays as it is, and is checked again. */
  async set(checked: Timer[]): Promise<void> {
    const update = `UPDATE ${this.database.nameOf(timers)} SET owedFrom = ?, checkAt = ?
      WHERE userId = ? AND revision = ?`;
    // Replicas lock the rows in one order, so they cannot deadlock.
    const inOrder = checked.toSorted((a, b) => a.userId - b.userId);
    await this.database.transaction(async (manager) => {
      for (const { owedFrom, checkAt, userId, revision } of inOrder) {
        await manager.query(update, [owedFrom, checkAt, userId, revision]);
      }
    });
  }

  /** Zero, unless the service was given a clock that is not the machine's. */
  private clockOffset(): number {
    return this.clock.now().getTime() - Date.now();
  }

  private get least(): string {
    return this.database.dialect === 'mysql' ? 'LEAST' : 'MIN';
  }
}
