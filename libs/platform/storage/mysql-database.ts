import mysql2 from 'mysql2';
import type { DataSource, DataSourceOptions, EntityManager } from 'typeorm';
import type { MysqlDriver } from 'typeorm/driver/mysql/MysqlDriver.js';
import { waitFor } from '../wait-for';
import { batchedFinder } from './batched-finder';
import { Database, driverCodeOf, type Finder, type Work } from './database';
import type { AnyTable } from './table';

const MAX_TRANSACTION_ATTEMPTS = 4;
const MAX_WAITING_FOR_CONNECTION = 5000;
const LOCK_WAIT_SECONDS = 10;
const MIGRATION_WAIT_SECONDS = 300;
/** MySQL ends a silent connection after this, so a frozen process cannot keep its locks. */
const SILENCE_SECONDS = 60;
const LOCK_FAILURES = ['ER_LOCK_DEADLOCK', 'ER_LOCK_WAIT_TIMEOUT'];

// Under the default isolation level, appends to different streams can deadlock on gap locks.
const SESSION_SETTINGS = `SET transaction_isolation = 'READ-COMMITTED', time_zone = '+00:00',
  innodb_lock_wait_timeout = ${LOCK_WAIT_SECONDS}, wait_timeout = ${SILENCE_SECONDS}`;

const driver = {
  ...mysql2,
  createPool: (options: mysql2.PoolOptions): mysql2.Pool =>
    mysql2.createPool(options).on('connection', (connection) => {
      // If this fails the connection is broken, and its first query reports that.
      connection.query(SESSION_SETTINGS, () => undefined);
    }),
};

export interface MysqlOptions {
  url: string;
  poolSize: number;
  tls?: boolean;
}

export class MysqlDatabase extends Database {
  readonly dialect = 'mysql';

  constructor(
    private readonly options: MysqlOptions,
    prefix: string,
  ) {
    super(prefix);
  }

  use<Result>(work: Work<Result>): Promise<Result> {
    return work(this.source.manager);
  }

  select<Row>(sql: string, parameters: unknown[]): Promise<Row[]> {
    return this.query(sql, parameters);
  }

  async change(sql: string, parameters: unknown[]): Promise<number> {
    return (await this.query<mysql2.ResultSetHeader>(sql, parameters)).affectedRows;
  }

  finderOf<Row>(table: AnyTable, keyColumn: keyof Row & string): Finder<Row> {
    const sql = `SELECT * FROM ${this.nameOf(table)} WHERE ${keyColumn} IN (?)`;
    return batchedFinder(
      (keys) => this.select<Row>(sql, [keys]),
      (row) => row[keyColumn],
    );
  }

  async now(manager: EntityManager): Promise<number> {
    const [row] = await manager.query<[{ now: string }]>(
      'SELECT UNIX_TIMESTAMP(NOW(3)) * 1000 AS now',
    );
    return Number(row.now);
  }

  scrub(): Promise<void> {
    return Promise.resolve();
  }

  protected connectionOptions(): DataSourceOptions {
    return {
      type: 'mysql',
      driver,
      url: this.options.url,
      poolSize: this.options.poolSize,
      ssl: this.options.tls ? { rejectUnauthorized: true, verifyIdentity: true } : undefined,
      charset: 'utf8mb4',
      timezone: 'Z',
      // TypeORM drops the URL's query, which holds driver options.
      extra: {
        uri: this.options.url,
        queueLimit: MAX_WAITING_FOR_CONNECTION,
        enableKeepAlive: true,
        // It would capture a stack for every query.
        trace: false,
        // The pool closes an idle connection before MySQL would, but only if `maxIdle` is below its size.
        maxIdle: this.options.poolSize - 1,
        idleTimeout: (SILENCE_SECONDS / 2) * 1000,
      },
    };
  }

  protected override connect(source: DataSource): Promise<DataSource> {
    return waitFor('DATABASE_URL', () => super.connect(source));
  }

  /** Replicas start together, so they take turns. */
  protected override async migrate(): Promise<void> {
    const lockHolder = this.source.createQueryRunner();
    const lock = `MD5(CONCAT(DATABASE(), '${this.source.options.entityPrefix ?? ''}'))`;
    try {
      // It stays silent for as long as the migrations take.
      await lockHolder.query('SET wait_timeout = DEFAULT');
      const [{ held }] = await lockHolder.manager.query<[{ held: unknown }]>(
        `SELECT GET_LOCK(${lock}, ${MIGRATION_WAIT_SECONDS}) AS held`,
      );
      if (Number(held) !== 1) throw new Error('Another replica is still migrating the database');
      await super.migrate();
    } finally {
      await lockHolder.query(`DO RELEASE_LOCK(${lock})`);
      await lockHolder.query(SESSION_SETTINGS);
      await lockHolder.release();
    }
  }

  protected async inTransaction<Result>(work: Work<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.source.transaction(work);
      } catch (error) {
        const isLockFailure = LOCK_FAILURES.includes(driverCodeOf(error) ?? '');
        if (!isLockFailure || attempt === MAX_TRANSACTION_ATTEMPTS) throw error;
      }
    }
  }

  private async query<Result>(sql: string, parameters: unknown[]): Promise<Result> {
    const pool = (this.source.driver as MysqlDriver).pool as mysql2.Pool;
    return new Promise((resolve, reject) => {
      pool.query(sql, parameters, (error, result) =>
        error ? reject(error) : resolve(result as Result),
      );
    });
  }
}
