import { Mutex } from 'async-mutex';
import Libsql from 'libsql';
import type { DataSourceOptions } from 'typeorm';
import { Database, type Work } from './database';
import { GroupCommit } from './group-commit';

interface Statement {
  reader: boolean;
  all(...parameters: unknown[]): unknown[];
  run(...parameters: unknown[]): unknown;
}

/** libsql in the shape of better-sqlite3, which TypeORM drives but which needs a compiler. */
class Connection {
  private readonly connection: Libsql.Database;

  constructor(path: string) {
    this.connection = new Libsql(path);
    this.connection.exec(
      'PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON',
    );
  }

  prepare(sql: string): Statement {
    const statement = this.connection.prepare(sql);
    // Parameters go as one array: libsql mistakes a lone one for a set of named parameters.
    return {
      reader: statement.columns().length > 0,
      all: (...parameters) => statement.all(parameters),
      run: (...parameters) => statement.run(parameters),
    };
  }

  pragma(sql: string): unknown {
    return this.connection.prepare(`PRAGMA ${sql}`).all([]);
  }

  close(): void {
    this.connection.close();
  }
}

export class SqliteDatabase extends Database {
  readonly dialect = 'sqlite';
  // There is one connection, on which overlapping transactions would become one.
  private readonly mutex = new Mutex();
  private readonly commits = new GroupCommit((work) =>
    this.mutex.runExclusive(() => this.source.transaction(work)),
  );

  constructor(
    private readonly path: string,
    prefix: string,
  ) {
    super(prefix);
  }

  use<Result>(work: Work<Result>): Promise<Result> {
    return this.mutex.runExclusive(() => work(this.source.manager));
  }

  now(): Promise<number> {
    return Promise.resolve(Date.now());
  }

  async scrub(): Promise<void> {
    await this.use((manager) => manager.query('PRAGMA wal_checkpoint(TRUNCATE)'));
  }

  override close(): Promise<void> {
    this.commits.flush();
    return this.mutex.runExclusive(() => super.close());
  }

  protected connectionOptions(): DataSourceOptions {
    return { type: 'better-sqlite3', driver: Connection, database: this.path };
  }

  protected inTransaction<Result>(work: Work<Result>): Promise<Result> {
    return this.commits.add(work);
  }
}
