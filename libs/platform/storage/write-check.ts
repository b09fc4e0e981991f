import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database } from './database';
import { Storage } from './migration';
import { column, Table } from './table';

/** MySQL does not fail a write to a full disk: it waits for room. */
const MAX_WRITE_MS = 2500;

const writeChecks = new Table({
  name: 'write_checks',
  columns: { id: column.integer(), token: column.key() },
  primaryKey: ['id'],
});

export const writeCheckStorage = Storage.created('write-checks', '2026-12-31', [writeChecks]);

/** Finds out whether the database takes writes, by making one. A full disk still answers reads. */
@Injectable()
export class WriteCheck {
  private underWay?: Promise<boolean>;

  constructor(private readonly database: Database) {}

  passes(): Promise<boolean> {
    this.underWay ??= this.write().finally(() => (this.underWay = undefined));
    return Promise.race([this.underWay, sleep(MAX_WRITE_MS, false, { ref: false })]);
  }

  private async write(): Promise<boolean> {
    const row = { id: 1, token: randomUUID() };
    try {
      await this.database.use((manager) => manager.upsert(writeChecks, row, ['id']));
      return true;
    } catch {
      return false;
    }
  }
}
