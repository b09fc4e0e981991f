import Libsql from 'libsql';
import AsyncLibsql from 'libsql/promise';

interface Statement {
  reader: boolean;
  all(...parameters: unknown[]): unknown[];
  run(...parameters: unknown[]): unknown;
}

/** libsql in the shape of better-sqlite3, which TypeORM drives but which needs a compiler. */
export class SqliteConnection {
  private readonly connection: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement>();
  private isTransactionExpected = false;

  constructor(path: string) {
    this.connection = new Libsql(path);
    this.connection.exec(
      'PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON',
    );
  }

  /**
   * On a full disk SQLite rolls back by itself. TypeORM, which counts open transactions on its own,
   * then never commits again, so here SQLite alone says whether one is open.
   */
  async transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    this.connection.exec('BEGIN IMMEDIATE');
    this.isTransactionExpected = true;
    try {
      const result = await work();
      await this.execOffLoop('COMMIT');
      return result;
    } finally {
      this.isTransactionExpected = false;
      if (this.connection.inTransaction) this.connection.exec('ROLLBACK');
    }
  }

  /**
   * For what waits for the disk. Until it ends, any other use of this connection would wait too.
   * TypeORM needs libsql's synchronous class, whose connection the asynchronous one can work on.
   */
  async execOffLoop(sql: string): Promise<void> {
    await AsyncLibsql.prototype.exec.call(this.connection, sql);
  }

  prepare(sql: string): Statement {
    const statement = this.connection.prepare(sql);
    // Parameters go as one array: libsql mistakes a lone one for a set of named parameters.
    return {
      reader: statement.columns().length > 0,
      all: (...parameters) => statement.all(parameters),
      run: (...parameters) => {
        this.checkTransaction();
        return statement.run(parameters);
      },
    };
  }

  /** For the few queries that are written out. */
  kept(sql: string): Libsql.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  pragma(sql: string): unknown {
    return this.connection.prepare(`PRAGMA ${sql}`).all([]);
  }

  close(): void {
    this.connection.close();
  }

  /** Work that carries on after such a rollback would otherwise store its second half. */
  private checkTransaction(): void {
    if (this.isTransactionExpected && !this.connection.inTransaction) {
      throw new Error('SQLite has rolled the transaction back');
    }
  }
}
