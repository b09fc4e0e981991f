import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Database } from '../storage/database';
import { insertIfAbsent } from '../storage/insert-rows';
import { Storage } from '../storage/migration';
import { column, Table } from '../storage/table';

const erasedUsers = new Table({
  name: 'erased_users',
  columns: { id: column.integer() },
  primaryKey: ['id'],
});

export const erasedUserStorage = Storage.created('erased-users', '2026-12-25', [erasedUsers]);

/** Tombstones. They keep a late command or a redelivered event from bringing a user's data back. */
@Injectable()
export class ErasedUsers {
  constructor(private readonly database: Database) {}

  async add(manager: EntityManager, id: number): Promise<void> {
    await insertIfAbsent(manager, erasedUsers, { id });
  }

  hasAny(manager: EntityManager): Promise<boolean> {
    return manager.exists(erasedUsers);
  }

  async has(id: number): Promise<boolean> {
    const sql = `SELECT id FROM ${this.database.nameOf(erasedUsers)} WHERE id = ?`;
    const rows = await this.database.select(sql, [id]);
    return rows.length > 0;
  }
}
