import {
  DataSource,
  type DataSourceOptions,
  type EntityManager,
  type MigrationInterface,
  QueryFailedError,
  type QueryRunner,
} from 'typeorm';
import { Refusal } from '#contracts/refusal';
import type { Migration, MigrationTarget, Storage } from './migration';
import type { AnyTable, Dialect } from './table';

export type Work<Result> = (manager: EntityManager) => Promise<Result>;

export type Finder<Row> = (key: string) => Promise<Row | undefined>;

const commitCallbacks = new WeakMap<EntityManager, (() => void)[]>();

/** Runs `callback` once the manager's transaction has committed, or at once if it is in none. */
export function afterCommit(manager: EntityManager, callback: () => void): void {
  const callbacks = commitCallbacks.get(manager);
  if (callbacks) callbacks.push(callback);
  else callback();
}

export function driverCodeOf(error: unknown): string | undefined {
  const cause: unknown = error instanceof QueryFailedError ? error.driverError : error;
  const { code } = Object(cause) as { code?: unknown };
  return typeof code === 'string' ? code : undefined;
}

const CANNOT_WRITE =
  /^(SQLITE_(FULL|IOERR|READONLY)|ER_(DISK_FULL|RECORD_FILE_FULL|OPTION_PREVENTS_STATEMENT))/;

/** What a user is told if the error means that storage takes no writes. */
export function storageRefusalFor(error: unknown): Refusal | undefined {
  if (!CANNOT_WRITE.test(driverCodeOf(error) ?? '')) return undefined;
  return new Refusal('unavailable', 'The server cannot save now: its disk is full or read-only.');
}

export function isDuplicateKey(error: unknown): boolean {
  return /^(ER_DUP_ENTRY|SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE))$/.test(driverCodeOf(error) ?? '');
}

function typeormMigration(
  migration: Migration,
  target: MigrationTarget,
): new () => MigrationInterface {
  return class {
    // TypeORM reads the order from the end of the name.
    readonly name = `${migration.name}-${Date.parse(migration.date)}`;

    up(runner: QueryRunner): Promise<void> {
      return migration.run(runner, target);
    }

    down(): Promise<void> {
      return Promise.reject(new Error('Migrations only go forward; restore a backup instead'));
    }
  };
}

/**
 * One service's tables. Inside `use` or `transaction`, pass the manager down and never start
 * another: on SQLite that waits for ever, and on MySQL it can exhaust the pool.
 */
export abstract class Database {
  abstract readonly dialect: Dialect;
  private opened?: DataSource;
  private openedTables: AnyTable[] = [];

  constructor(private readonly prefix: string) {}

  get tables(): readonly AnyTable[] {
    return this.openedTables;
  }

  /** Connects, and brings the tables up to date. */
  async open(storages: readonly Storage[]): Promise<void> {
    const target = { dialect: this.dialect, prefix: this.prefix };
    this.openedTables = storages.flatMap(({ tables }) => tables);
    const source = new DataSource({
      ...this.connectionOptions(),
      entities: this.openedTables,
      entityPrefix: this.prefix,
      migrations: storages.flatMap(({ migrations }) =>
        migrations.map((one) => typeormMigration(one, target)),
      ),
      migrationsTableName: `${this.prefix}migrations`,
    });
    this.opened = await this.connect(source);
    await this.migrate();
  }

  async close(): Promise<void> {
    if (this.opened?.isInitialized) await this.opened.destroy();
  }

  /** A table's name in hand-written SQL. */
  nameOf(table: AnyTable): string {
    return this.prefix + table.layout.name;
  }

  /** Runs statements that need no transaction around them. */
  abstract use<Result>(work: Work<Result>): Promise<Result>;

  /** A written-out query on what is committed. It waits for no transaction, and skips TypeORM. */
  abstract select<Row>(sql: string, parameters: unknown[]): Promise<Row[]>;

  /** One written-out statement, committed as cheaply as can be. Gives how many rows it matched. */
  abstract change(sql: string, parameters: unknown[]): Promise<number>;

  /** Like `select`, for a row that every request needs. `keyColumn` is unique, and holds text. */
  abstract finderOf<Row>(table: AnyTable, keyColumn: keyof Row & string): Finder<Row>;

  /** `work` may run more than once, so it must have no effect outside the database. */
  async transaction<Result>(work: Work<Result>): Promise<Result> {
    let callbacks: (() => void)[] = [];
    const result = await this.inTransaction(async (manager) => {
      commitCallbacks.set(manager, (callbacks = []));
      try {
        return await work(manager);
      } finally {
        commitCallbacks.delete(manager);
      }
    });
    for (const callback of callbacks) callback();
    return result;
  }

  /** Epoch milliseconds by the one clock that all replicas share. Leases are timed by it. */
  abstract now(manager: EntityManager): Promise<number>;

  /** Removes what deleted rows have left in the database's own files, where we own those. */
  abstract scrub(): Promise<void>;

  protected get source(): DataSource {
    if (!this.opened) throw new Error('The database is not open yet');
    return this.opened;
  }

  protected connect(source: DataSource): Promise<DataSource> {
    return source.initialize();
  }

  protected async migrate(): Promise<void> {
    const ran = await this.source.runMigrations({ transaction: 'each' });
    // A migration may have removed text that must not stay in the files.
    if (ran.length > 0) await this.scrub();
  }

  protected abstract connectionOptions(): DataSourceOptions;

  protected abstract inTransaction<Result>(work: Work<Result>): Promise<Result>;
}
