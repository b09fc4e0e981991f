import { Injectable } from '@nestjs/common';
import { type EntityManager, In, MoreThan } from 'typeorm';
import { Database } from '#platform/storage/database';
import { Storage } from '#platform/storage/migration';
import { column, type RowOf, Table } from '#platform/storage/table';
import { MAX_STEP_MS } from './clock-watch';
import { TimerTable } from './timer-table';

const WRITE_EVERY_MS = MAX_STEP_MS / 2;
const MAX_STRETCHES = 1000;

/** The stretches of time through which the timer has run. */
const stretches = new Table({
  name: 'reminder_stretches',
  columns: { startAt: column.integer(), endAt: column.integer() },
  primaryKey: ['startAt'],
});
type Stretch = RowOf<typeof stretches>;

export const clockRecordStorage = Storage.created('reminder-stretches', '2026-12-31', [stretches]);

/**
 * Tells why a clock has gone back. If it shows a time that it once skipped, it was ahead, and what
 * has fired since was early. If the timer has run through that time, or began later, it is behind.
 */
@Injectable()
export class ClockRecord {
  private last?: number;
  private current?: Stretch;
  private reached = 0;

  constructor(
    private readonly database: Database,
    private readonly timers: TimerTable,
  ) {}

  /** Gives the latest time that has truly come, which is `now` unless the clock is behind. */
  async note(now: number): Promise<number> {
    const { last = -Infinity, current } = this;
    if (Math.abs(now - last) > MAX_STEP_MS) {
      const found = await this.database.transaction((manager) => this.afterStep(manager, now));
      [this.current, this.reached] = [found.current, found.reached];
    } else if (current && now - current.endAt > WRITE_EVERY_MS) {
      const longer = { ...current, endAt: now };
      await this.database.use((manager) => manager.upsert(stretches, longer, ['startAt']));
      this.current = longer;
    }
    this.last = now;
    return (this.reached = Math.max(this.reached, now));
  }

  private async afterStep(
    manager: EntityManager,
    now: number,
  ): Promise<{ current?: Stretch; reached: number }> {
    const all = await manager.find(stretches, { order: { startAt: 'DESC' } });
    const begun = all.filter(({ startAt }) => startAt <= now);
    const holding = begun.find(({ endAt }) => now <= endAt);
    if (holding || (begun.length === 0 && all.length > 0)) {
      return { current: holding, reached: Math.max(...all.map(({ endAt }) => endAt)) };
    }

    if (begun.length < all.length) {
      await manager.delete(stretches, { startAt: MoreThan(now) });
      await this.timers.setBack(manager, now);
    }
    const oldest = begun.slice(MAX_STRETCHES).map(({ startAt }) => startAt);
    if (oldest.length > 0) await manager.delete(stretches, { startAt: In(oldest) });
    const current = { startAt: now, endAt: now };
    await manager.upsert(stretches, current, ['startAt']);
    return { current, reached: now };
  }
}
