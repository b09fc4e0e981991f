import type { QueryRunner } from 'typeorm';
import type { AnyTable, Column, Dialect } from './table';

/** Where a migration runs. Each service prefixes its tables, so several can share a database. */
export interface MigrationTarget {
  dialect: Dialect;
  prefix: string;
}

export interface Migration {
  name: string;
  /** The day it was written, `YYYY-MM-DD`. Migrations run in that order. */
  date: string;
  /** MySQL cannot roll DDL back, so it may run again after a crash. */
  run(runner: QueryRunner, target: MigrationTarget): Promise<void>;
}

/** The tables of one feature and the migrations that lead to them. A module `contribute`s it. */
export class Storage {
  constructor(
    readonly tables: AnyTable[],
    readonly migrations: Migration[],
  ) {}

  /** Creates the tables as they were first released, and then adds the columns that came later. */
  static created(name: string, date: string, tables: AnyTable[]): Storage {
    const run: Migration['run'] = async (runner, target) => {
      for (const statement of tables.flatMap((table) => createTable(table, target))) {
        await runner.query(statement);
      }
    };
    return new Storage(tables, [{ name, date, run }, ...tables.flatMap(addingColumns)]);
  }
}

const quoted = (names: string[]): string => names.map((name) => `\`${name}\``).join(', ');

const definitionOf = (name: string, { sql, mapping }: Column<unknown>, dialect: Dialect): string =>
  `\`${name}\` ${sql[dialect]}${mapping.nullable ? '' : ' NOT NULL'}`;

const sqliteIndex = (table: string, names: string[]): string =>
  `CREATE INDEX IF NOT EXISTS ${table}_by_${names.join('_')} ON ${table} (${quoted(names)})`;

function createTable({ layout }: AnyTable, { dialect, prefix }: MigrationTarget): string[] {
  const table = prefix + layout.name;
  const isOriginal = (name: string): boolean => !layout.columns[name]?.addedOn;
  const columns = Object.entries(layout.columns)
    .filter(([name]) => isOriginal(name))
    .map(([name, column]) => definitionOf(name, column, dialect));
  const hasInlineKey = columns.some((definition) => definition.includes('PRIMARY KEY'));
  const definitions = [
    ...columns,
    ...(hasInlineKey ? [] : [`PRIMARY KEY (${quoted(layout.primaryKey)})`]),
    ...(layout.uniques ?? []).map((names) => `UNIQUE (${quoted(names)})`),
  ];
  const indexes = (layout.indexes ?? []).filter((names) => names.every(isOriginal));

  if (dialect === 'mysql') {
    const all = [...definitions, ...indexes.map((names) => `INDEX (${quoted(names)})`)];
    return [
      `CREATE TABLE IF NOT EXISTS ${table} (${all.join(', ')}) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin`,
    ];
  }
  return [
    `CREATE TABLE IF NOT EXISTS ${table} (${definitions.join(', ')})`,
    ...indexes.map((names) => sqliteIndex(table, names)),
  ];
}

/** Each comes with the indexes that it is in. */
function addingColumns({ layout }: AnyTable): Migration[] {
  return Object.entries(layout.columns).flatMap(([name, column]) => {
    const indexes = (layout.indexes ?? []).filter((names) => names.includes(name));
    const run: Migration['run'] = async (runner, { dialect, prefix }) => {
      const table = prefix + layout.name;
      const adding = `ALTER TABLE ${table} ADD COLUMN ${definitionOf(name, column, dialect)}`;
      if (dialect === 'sqlite') {
        await runner.query(adding);
        for (const names of indexes) await runner.query(sqliteIndex(table, names));
      } else if (!(await runner.hasColumn(table, name))) {
        await runner.query(
          [adding, ...indexes.map((names) => `ADD INDEX (${quoted(names)})`)].join(),
        );
      }
    };
    return column.addedOn ? { name: `${layout.name}-${name}`, date: column.addedOn, run } : [];
  });
}
