import { Mutex } from 'async-mutex';
import type { DataSourceOptions } from 'typeorm';
import type { AbstractSqliteDriver } from 'typeorm/driver/sqlite-abstract/AbstractSqliteDriver.js';
import { yieldIfBusy } from '../yield-if-busy';
import { Database, type Finder, type Work } from './database';
import { GroupCommit } from './group-commit';
import { SqliteConnection } from './sqlite-connection';
import type { AnyTable } from './table';

export class SqliteDatabase extends Database {
  readonly dialect = 'sqlite';
  // One connection writes, on which overlapping transactions would become one.
  private readonly mutex = new Mutex();
  private readonly commits = new GroupCommit((work) =>
    this.use((manager) => this.connection.transaction(() => work(manager))),
  );

  private reader?: SqliteConnection;

  constructor(
    private readonly path: string,
    prefix: string,
  ) {
    super(prefix);
  }

  use<Result>(work: Work<Result>): Promise<Result> {
    return this.mutex.runExclusive(async () => {
      await yieldIfBusy();
      return work(this.source.createQueryRunner().manager);
    });
  }

  async select<Row>(sql: string, parameters: unknown[]): Promise<Row[]> {
    await yieldIfBusy();
    return this.openReader().kept(sql).all(parameters) as Row[];
  }

  change(sql: string, parameters: unknown[]): Promise<number> {
    return this.commits.add(async ({ queryRunner }) => {
      const outcome = await queryRunner?.query(sql, parameters, true);
      return outcome?.affected ?? 0;
    });
  }

  finderOf<Row>(table: AnyTable, keyColumn: keyof Row & string): Finder<Row> {
    const sql = `SELECT * FROM ${this.nameOf(table)} WHERE ${keyColumn} = ?`;
    // It does not yield: a short request would wait behind a slice of long work at each look-up.
    return (key) =>
      new Promise((resolve) => resolve(this.openReader().kept(sql).get([key]) as Row | undefined));
  }

  now(): Promise<number> {
    return Promise.resolve(Date.now());
  }

  async scrub(): Promise<void> {
    await this.use(() => this.connection.execOffLoop('PRAGMA wal_checkpoint(TRUNCATE)'));
  }

  override async close(): Promise<void> {
    await this.commits.finished();
    await this.mutex.runExclusive(() => {
      this.reader?.close();
      return super.close();
    });
  }

  protected connectionOptions(): DataSourceOptions {
    return { type: 'better-sqlite3', driver: SqliteConnection, database: this.path };
  }

  protected inTransaction<Result>(work: Work<Result>): Promise<Result> {
    return this.commits.add(work);
  }

  private openReader(): SqliteConnection {
    if (!this.source.isInitialized) throw new Error('The database is closed');
    return (this.reader ??= new SqliteConnection(this.path));
  }

  private get connection(): SqliteConnection {
    return (this.source.driver as AbstractSqliteDriver).databaseConnection as SqliteConnection;
  }
}
