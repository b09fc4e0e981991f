import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type EntityManager, LessThanOrEqual, MoreThan } from 'typeorm';
import type { Language } from '#contracts/language';
import { type UpkeepMemory, NO_MEMORY } from '#planning/upkeep/memory';
import { insertIfAbsent } from '#platform/storage/insert-rows';
import { DAY_MS } from '#time/wall-time';
import { Database } from '#platform/storage/database';
import { Storage } from '#platform/storage/migration';
import { column, Table } from '#platform/storage/table';
import { ErasedUsers } from '#platform/user-data/erased-users';

/** No check is ever set further off, so one that is was set by a clock that ran ahead. */
const MAX_CHECK_DISTANCE_MS = 2 * DAY_MS;

export interface StoredProposal {
  conversationId: string;
  /** Of its draft. At any other, another executor has written there since. */
  revision: number;
  reason: Record<Language, string>;
  /** The keys of the troubles that it answers. */
  answered: string[];
  unfitIds: number[];
  isAutomatic: boolean;
}

/** What the last look at one student's plan found. */
export interface Findings {
  /** They hold for this version of the schedule, between these instants. */
  version: number;
  from: number;
  until: number;
  memory: UpkeepMemory;
  shortIds: number[];
  proposal?: StoredProposal;
  repaired?: { stepId: number; at: number; reason: StoredProposal['reason'] };
  /** Chosen ahead, so that a look that is repeated after a crash leaves no second conversation. */
  nextConversationId: string;
  /** The proposal before. It is kept so that a late accept is told that it was withdrawn. */
  retiredId?: string;
}

const upkeepRows = new Table({
  name: 'upkeep',
  columns: {
    userId: column.integer(),
    /** By the service's clock; null while nothing can fall due. */
    checkAt: column.nullable(column.integer()),
    /** Raised with `findings`, so that of two executors' looks only one is kept. */
    revision: column.integer(),
    findings: column.json<Findings>(),
  },
  primaryKey: ['userId'],
  indexes: [['checkAt']],
});

export const upkeepStorage = Storage.created('upkeep', '2026-12-31', [upkeepRows]);

@Injectable()
export class UpkeepTable {
  constructor(
    private readonly database: Database,
    private readonly erasedUsers: ErasedUsers,
  ) {}

  read(userId: number): Promise<{ revision: number; findings: Findings }> {
    return this.database.use(async (manager) => {
      const row = await manager.findOneBy(upkeepRows, { userId });
      if (row) return row;
      await this.open(manager, userId, null);
      return manager.findOneByOrFail(upkeepRows, { userId });
    });
  }

  /** Says whether they were kept. */
  async write(userId: number, revision: number, findings: Findings): Promise<boolean> {
    const { affected } = await this.database.use((manager) =>
      manager.update(upkeepRows, { userId, revision }, { revision: revision + 1, findings }),
    );
    return affected === 1;
  }

  /** Also puts off a check that was due sooner, which is how a burst of changes gets one. */
  async checkAt(userId: number, checkAt: number): Promise<void> {
    const sql = `UPDATE ${this.database.nameOf(upkeepRows)} SET checkAt = ? WHERE userId = ?`;
    if ((await this.database.change(sql, [checkAt, userId])) > 0) return;
    if (await this.erasedUsers.has(userId)) return;
    await this.database.use((manager) => this.open(manager, userId, checkAt));
  }

  async checkNoLaterThan(userId: number, checkAt: number): Promise<void> {
    await this.database.change(
      `UPDATE ${this.database.nameOf(upkeepRows)} SET checkAt = ?
         WHERE userId = ? AND (checkAt IS NULL OR checkAt > ?)`,
      [checkAt, userId, checkAt],
    );
  }

  /** Clears the checks that are due, each in one transaction with `handOver`, and counts them. */
  async takeDue(
    now: number,
    limit: number,
    handOver: (manager: EntityManager, userId: number) => Promise<void>,
  ): Promise<number> {
    const due = await this.database.use((manager) =>
      manager.find(upkeepRows, {
        select: { userId: true, checkAt: true },
        where: [
          { checkAt: LessThanOrEqual(now) },
          { checkAt: MoreThan(now + MAX_CHECK_DISTANCE_MS) },
        ],
        take: limit,
      }),
    );
    for (const { userId, checkAt } of due) {
      await this.database.transaction(async (manager) => {
        const { affected } = await manager.update(
          upkeepRows,
          { userId, checkAt: checkAt ?? 0 },
          { checkAt: null },
        );
        if (affected === 1) await handOver(manager, userId);
      });
    }
    return due.length;
  }

  private async open(
    manager: EntityManager,
    userId: number,
    checkAt: number | null,
  ): Promise<void> {
    const findings = {
      version: 0,
      from: 0,
      until: 0,
      memory: NO_MEMORY,
      shortIds: [],
      nextConversationId: randomUUID(),
    };
    const row = { userId, checkAt, revision: 0, findings };
    await insertIfAbsent(manager, upkeepRows, row);
  }
}
