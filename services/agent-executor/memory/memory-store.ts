import { Injectable } from '@nestjs/common';
import { type EntityManager, In } from 'typeorm';
import type { Statement } from '#contracts/conversation/memory';
import { Refusal } from '#contracts/refusal';
import { Database, type Work } from '#platform/storage/database';
import { insertIfAbsent } from '#platform/storage/insert-rows';
import { isSameWording } from './contradiction';
import {
  type InboxRow,
  memoryInbox,
  type MemoryItem,
  memoryItems,
  memoryOwners,
} from './memory-tables';
import { displacedBy, type Finding, MAX_MEMORY_ITEMS } from './reconcile';

type Wording = Pick<MemoryItem, 'kind' | 'text' | 'saidAt'>;
type NewItem = Wording & Pick<MemoryItem, 'userId' | 'conversationId'>;

const NO_VECTOR = { vector: null, vectorModel: null };

const notFound = (id: number): Refusal =>
  new Refusal('not-found', `There is no memory item ${id}.`);

export async function isMemoryOn(manager: EntityManager, userId: number): Promise<boolean> {
  return (await manager.findOneBy(memoryOwners, { userId }))?.enabled ?? true;
}

function itemsOf(manager: EntityManager, userId: number): Promise<MemoryItem[]> {
  return manager.find(memoryItems, { where: { userId }, order: { saidAt: 'DESC', id: 'DESC' } });
}

/** Puts one user's changes in order, across replicas. */
async function lockOwner(manager: EntityManager, userId: number): Promise<void> {
  const owner = { userId, enabled: true, lastId: 0 };
  await insertIfAbsent(manager, memoryOwners, owner);
  await manager.increment(memoryOwners, { userId }, 'lastId', 0);
}

async function insert(manager: EntityManager, fields: NewItem): Promise<MemoryItem> {
  const { userId } = fields;
  await manager.increment(memoryOwners, { userId }, 'lastId', 1);
  const { lastId: id } = await manager.findOneByOrFail(memoryOwners, { userId });
  const item = { ...fields, ...NO_VECTOR, id };
  await manager.insert(memoryItems, item);
  return item;
}

@Injectable()
export class MemoryStore {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  items(userId: number): Promise<MemoryItem[]> {
    return this.database.use((manager) => itemsOf(manager, userId));
  }

  isOn(userId: number): Promise<boolean> {
    return this.database.use((manager) => isMemoryOn(manager, userId));
  }

  async item(userId: number, id: number): Promise<MemoryItem> {
    const item = await this.database.use((manager) =>
      manager.findOneBy(memoryItems, { userId, id }),
    );
    if (!item) throw notFound(id);
    return item;
  }

  switch(userId: number, enabled: boolean): Promise<void> {
    return this.change(userId, async (manager) => {
      await manager.update(memoryOwners, { userId }, { enabled });
      if (!enabled) await manager.delete(memoryInbox, { userId });
    });
  }

  add(userId: number, wording: Wording): Promise<MemoryItem> {
    return this.change(userId, async (manager) => {
      const items = await itemsOf(manager, userId);
      const same = items.find(({ text }) => isSameWording(text, wording.text));
      if (same) {
        await manager.update(memoryItems, { userId, id: same.id }, { conversationId: null });
        return { ...same, conversationId: null };
      }
      if (items.length >= MAX_MEMORY_ITEMS) {
        const message = `Memory holds at most ${MAX_MEMORY_ITEMS} items. Delete one first.`;
        throw new Refusal('limit-exceeded', message).because({
          code: 'too-many',
          values: { max: MAX_MEMORY_ITEMS },
        });
      }
      return insert(manager, { ...wording, userId, conversationId: null });
    });
  }

  edit(item: MemoryItem, wording: Wording): Promise<MemoryItem> {
    const { userId, id } = item;
    const changes = { ...wording, ...NO_VECTOR, conversationId: null };
    return this.change(userId, async (manager) => {
      const { affected } = await manager.update(memoryItems, { userId, id }, changes);
      if (affected === 0) throw notFound(id);
      return { ...item, ...changes };
    });
  }

  async delete(userId: number, id: number): Promise<void> {
    const { affected } = await this.database.use((manager) =>
      manager.delete(memoryItems, { userId, id }),
    );
    if (affected === 0) throw notFound(id);
  }

  /** Also of what the worker has yet to learn. */
  allTexts(userId: number): Promise<string[]> {
    return this.database.use(async (manager) => {
      const waiting = (await manager.findBy(memoryInbox, { userId })).flatMap(
        (row) => row.statements,
      );
      return [
        ...new Set([...waiting, ...(await itemsOf(manager, userId))].map(({ text }) => text)),
      ];
    });
  }

  forget(userId: number, texts: string[]): Promise<void> {
    const isNamed = ({ text }: { text: string }): boolean =>
      texts.some((one) => isSameWording(one, text));
    return this.change(userId, async (manager) => {
      for (const { conversationId, step, statements } of await manager.findBy(memoryInbox, {
        userId,
      })) {
        const left = statements.filter((statement) => !isNamed(statement));
        await manager.update(memoryInbox, { conversationId, step }, { statements: left });
      }
      const ids = (await itemsOf(manager, userId)).filter(isNamed).map(({ id }) => id);
      await manager.delete(memoryItems, { userId, id: In(ids) });
    });
  }

  clear(userId: number): Promise<void> {
    return this.change(userId, async (manager) => {
      await manager.delete(memoryInbox, { userId });
      await manager.delete(memoryItems, { userId });
    });
  }

  /** Takes the row out of the inbox with its effect, so it counts once, and not at all if withdrawn. */
  learn({ conversationId, step, userId, saidAt }: InboxRow, findings: Finding[]): Promise<void> {
    return this.database.transaction(async (manager) => {
      if (!(await manager.existsBy(memoryInbox, { conversationId, step }))) return;
      await lockOwner(manager, userId);
      const row = await manager.findOneBy(memoryInbox, { conversationId, step });
      const { affected } = await manager.delete(memoryInbox, { conversationId, step });
      if (affected === 0) return;

      // One may have been forgotten meanwhile. Format version 1 also queued some without a kind.
      const isWanted = (finding: Finding): boolean =>
        row?.statements.some(
          ({ kind, text }: Partial<Statement>) => kind && text === finding.text,
        ) ?? false;
      for (const finding of findings.filter(isWanted)) {
        const displaced = displacedBy(finding, saidAt, await itemsOf(manager, userId));
        if (!displaced) continue;
        await manager.delete(memoryItems, { userId, id: In(displaced.map(({ id }) => id)) });
        const { kind, text } = finding;
        await insert(manager, { userId, conversationId, kind, text, saidAt });
      }
    });
  }

  /** Adds what an export holds, as far as there is room, and nothing twice. */
  restore(userId: number, restored: Omit<NewItem, 'userId'>[]): Promise<void> {
    return this.change(userId, async (manager) => {
      const items = await itemsOf(manager, userId);
      for (const fields of restored) {
        const isKnown = items.some(({ text }) => isSameWording(text, fields.text));
        if (isKnown || items.length >= MAX_MEMORY_ITEMS) continue;
        items.push(await insert(manager, { ...fields, userId }));
      }
    });
  }

  private change<Result>(userId: number, work: Work<Result>): Promise<Result> {
    return this.database.transaction(async (manager) => {
      await lockOwner(manager, userId);
      return work(manager);
    });
  }
}
