import { afterCommit } from './database';
import { Storage } from './migration';
import { SqliteDatabase } from './sqlite-database';
import { column, Table } from './table';

const notes = new Table({ name: 'notes', columns: { id: column.integer() }, primaryKey: ['id'] });

let database;
beforeEach(async () => {
  database = new SqliteDatabase(':memory:', '');
  await database.open([Storage.created('notes', '2026-12-25', [notes])]);
});
afterEach(() => database.close());

const storedIds = async () =>
  (await database.use((manager) => manager.find(notes))).map(({ id }) => id);

it('rolls back only the transaction that fails, among those that begin together', async () => {
  const committed = [];
  const write = (id) =>
    database.transaction(async (manager) => {
      await manager.insert(notes, { id });
      afterCommit(manager, () => committed.push(id));
      if (id === 2) throw new Error('Refused');
      return id;
    });

  const outcomes = await Promise.allSettled([1, 2, 3].map(write));

  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual([1, 'Refused', 3]);
  expect(await storedIds()).toEqual([1, 3]);
  expect(committed).toEqual([1, 3]);
});

it('commits a waiting transaction before it closes', async () => {
  const write = database.transaction((manager) => manager.insert(notes, { id: 1 }));
  await database.close();
  await expect(write).resolves.toBeDefined();
});

it('stores no part of work that carries on after SQLite has rolled it back', async () => {
  const carryingOn = database.transaction(async (manager) => {
    await manager.insert(notes, { id: 1 });
    await manager.query('INSERT OR ROLLBACK INTO notes VALUES (1)').catch(() => {});
    await manager.insert(notes, { id: 2 });
  });
  await expect(carryingOn).rejects.toThrow();

  await database.transaction((manager) => manager.insert(notes, { id: 3 }));
  expect(await storedIds()).toEqual([3]);
});
