import type { AnyTable, Dialect } from './table';

/** Where a migration runs. Each service prefixes its tables, so several can share a database. */
export interface MigrationTarget {
  dialect: Dialect;
  prefix: string;
}

export interface Migration {
  name: string;
  /** The day it was written, `YYYY-MM-DD`. Migrations run in that order. */
  date: string;
  statements(target: MigrationTarget): string[];
}

/** The tables of one feature and the migrations that lead to them. A module `contribute`s it. */
export class Storage {
  constructor(
    readonly tables: AnyTable[],
    readonly migrations: Migration[],
  ) {}

  /** For tables that are still as they were first released. */
  static created(name: string, date: string, tables: AnyTable[]): Storage {
    const statements = (target: MigrationTarget): string[] =>
      tables.flatMap((table) => createTable(table, target));
    return new Storage(tables, [{ name, date, statements }]);
  }
}

const quoted = (names: string[]): string => names.map((name) => `\`${name}\``).join(', ');

/** MySQL cannot roll DDL back, so these statements can be run again after a crash. */
function createTable({ layout }: AnyTable, { dialect, prefix }: MigrationTarget): string[] {
  const table = prefix + layout.name;
  const columns = Object.entries(layout.columns).map(
    ([name, { sql, mapping }]) =>
      `\`${name}\` ${sql[dialect]}${mapping.nullable ? '' : ' NOT NULL'}`,
  );
  const hasInlineKey = columns.some((definition) => definition.includes('PRIMARY KEY'));
  const definitions = [
    ...columns,
    ...(hasInlineKey ? [] : [`PRIMARY KEY (${quoted(layout.primaryKey)})`]),
    ...(layout.uniques ?? []).map((names) => `UNIQUE (${quoted(names)})`),
  ];
  const indexes = layout.indexes ?? [];

  if (dialect === 'mysql') {
    const all = [...definitions, ...indexes.map((names) => `INDEX (${quoted(names)})`)];
    return [
      `CREATE TABLE IF NOT EXISTS ${table} (${all.join(', ')}) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin`,
    ];
  }
  return [
    `CREATE TABLE IF NOT EXISTS ${table} (${definitions.join(', ')})`,
    ...indexes.map(
      (names) =>
        `CREATE INDEX IF NOT EXISTS ${table}_by_${names.join('_')} ON ${table} (${quoted(names)})`,
    ),
  ];
}
