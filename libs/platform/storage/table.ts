import { EntitySchema, type EntitySchemaColumnOptions } from 'typeorm';

export type Dialect = 'mysql' | 'sqlite';

export interface Column<Value> {
  sql: Record<Dialect, string>;
  mapping: EntitySchemaColumnOptions;
  isSecret?: true;
  /** The day of its migration, if the table was released without it. */
  addedOn?: string;
  /** Never set; it carries the type of the column's values. */
  value?: Value;
}

const DEFAULT_KEY_LENGTH = 200;

/** MySQL hands BIGINT over as text. */
const asNumber = {
  to: (value: unknown) => value,
  from: (value: string | number | null) => (value === null ? null : Number(value)),
};

/** Column types that behave the same on both databases. Instants are integers: epoch milliseconds. */
export const column = {
  /** An auto-increment primary key. Its order is not commit order, so never tail it. */
  serial: (): Column<number> => ({
    sql: { mysql: 'BIGINT AUTO_INCREMENT', sqlite: 'INTEGER PRIMARY KEY AUTOINCREMENT' },
    mapping: { type: 'integer', generated: 'increment', transformer: asNumber },
  }),
  integer: (): Column<number> => ({
    sql: { mysql: 'BIGINT', sqlite: 'INTEGER' },
    mapping: { type: 'bigint', transformer: asNumber },
  }),
  boolean: (): Column<boolean> => ({
    sql: { mysql: 'BOOLEAN', sqlite: 'INTEGER' },
    mapping: { type: Boolean },
  }),
  /** Short text that can be indexed. It is compared byte for byte. */
  key: <Value extends string = string>(length = DEFAULT_KEY_LENGTH): Column<Value> => ({
    sql: { mysql: `VARCHAR(${length})`, sqlite: 'TEXT' },
    mapping: { type: 'varchar' },
  }),
  text: (): Column<string> => ({
    sql: { mysql: 'LONGTEXT', sqlite: 'TEXT' },
    mapping: { type: 'text' },
  }),
  /** Kept as text, since MySQL's JSON type reorders keys and refuses half an emoji. */
  json: <Value>(): Column<Value> => ({
    sql: { mysql: 'LONGTEXT', sqlite: 'TEXT' },
    mapping: { type: 'simple-json' },
  }),
  /** Stored encrypted, so no query can compare it. */
  secret: <Value>(plain: Column<Value>): Column<Value> => ({ ...plain, isSecret: true }),
  nullable: <Value>({ sql, mapping }: Column<Value>): Column<Value | null> => ({
    sql,
    mapping: { ...mapping, nullable: true },
  }),
  /** The rows that are there get `null`. */
  added: <Value>(addedOn: string, later: Column<Value | null>): Column<Value | null> => ({
    ...later,
    addedOn,
  }),
};

export interface TableLayout<Row> {
  name: string;
  columns: { [Name in keyof Row]: Column<Row[Name]> };
  primaryKey: (keyof NoInfer<Row> & string)[];
  indexes?: (keyof NoInfer<Row> & string)[][];
  uniques?: (keyof NoInfer<Row> & string)[][];
}

interface AnyLayout {
  name: string;
  columns: Record<string, Column<unknown>>;
  primaryKey: string[];
  indexes?: string[][];
  uniques?: string[][];
}

/**
 * One declaration gives a table its row type, its TypeORM entity and its DDL. A table that holds a
 * user's data has a `userId` column, by which erasure finds it.
 */
export class Table<Row> extends EntitySchema<Row> {
  readonly layout: AnyLayout;

  constructor(layout: TableLayout<Row>) {
    const { name, columns, primaryKey } = layout as AnyLayout;
    const mappings = Object.entries(columns).map(([columnName, { mapping }]) => [
      columnName,
      { ...mapping, primary: primaryKey.includes(columnName) },
    ]);
    super({ name, tableName: name, columns: Object.fromEntries(mappings) as never });
    this.layout = layout;
  }
}

export type AnyTable = EntitySchema & { layout: AnyLayout };
export type RowOf<T> = T extends Table<infer Row> ? Row : never;
