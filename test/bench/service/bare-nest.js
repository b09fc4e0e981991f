// The baseline: Nest with one route that returns fixed bytes, and one that inserts a row in a transaction.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Controller, Get, Module, Post } = require('@nestjs/common');
const { NestFactory } = require('@nestjs/core');

const { PORT, DATA_DIR, DATABASE_URL, BARE_REPLY } = process.env;

/** TypeORM's own transactions on the product's connections, so that both sides are equally durable. */
async function openDatabase() {
  const { Storage } = require('../../../dist/libs/platform/storage/migration.js');
  const { MysqlDatabase } = require('../../../dist/libs/platform/storage/mysql-database.js');
  const { SqliteDatabase } = require('../../../dist/libs/platform/storage/sqlite-database.js');
  const { column, Table } = require('../../../dist/libs/platform/storage/table.js');
  const rows = new Table({
    name: 'rows',
    columns: { id: column.serial(), text: column.text() },
    primaryKey: ['id'],
  });
  const database = DATABASE_URL
    ? new MysqlDatabase({ url: DATABASE_URL, poolSize: 10 }, 'bare_')
    : new SqliteDatabase(join(DATA_DIR, 'bare.db'), 'bare_');
  await database.open([Storage.created('rows', '2026-12-25', [rows])]);
  const insertRow = (manager) => manager.insert(rows, { text: 'row' });
  return { insert: () => database.use((manager) => manager.transaction(insertRow)) };
}

async function main() {
  const reply = BARE_REPLY && JSON.parse(readFileSync(BARE_REPLY, 'utf8'));
  const database = BARE_REPLY && (await openDatabase());

  class Routes {
    read() {
      return reply;
    }

    async write() {
      await database.insert();
      return { status: '10000' };
    }
  }
  class App {}
  for (const [name, Verb] of Object.entries({ read: Get, write: Post })) {
    Verb(name)(Routes.prototype, name, Object.getOwnPropertyDescriptor(Routes.prototype, name));
  }
  Controller()(Routes);
  Module({ controllers: [Routes] })(App);
  const app = await NestFactory.create(App, { logger: false });
  app.disable('etag');
  await app.listen(PORT, '127.0.0.1');
}

main();
