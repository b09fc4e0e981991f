import type { EntityManager, QueryDeepPartialEntity } from 'typeorm';
import { yieldIfBusy } from '../yield-if-busy';
import type { Table } from './table';

const ROWS_PER_STATEMENT = 100;

/** `manager.insert` for what every write stores. It skips TypeORM's query builder, which is slow. */
export async function insertRows<Row extends object>(
  manager: EntityManager,
  table: Table<Row>,
  rows: readonly Partial<Row>[],
): Promise<void> {
  const { driver } = manager.dataSource;
  const { tableName, columns: allColumns } = manager.dataSource.getMetadata(table);
  const columns = allColumns.filter(({ isGenerated }) => !isGenerated);
  const names = columns.map(({ databaseName }) => driver.escape(databaseName)).join();
  const marks = `(${columns.map(() => '?').join()})`;
  const valuesOf = (row: Partial<Row>): unknown[] =>
    columns.map((one): unknown =>
      driver.preparePersistentValue(row[one.propertyName as keyof Row], one),
    );

  for (let first = 0; first < rows.length; first += ROWS_PER_STATEMENT) {
    if (first > 0) await yieldIfBusy();
    const page = rows.slice(first, first + ROWS_PER_STATEMENT);
    await manager.query(
      `INSERT INTO ${tableName} (${names}) VALUES ${page.map(() => marks).join()}`,
      page.flatMap(valuesOf),
    );
  }
}

/** A row that is there already stays as it is. */
export async function insertIfAbsent<Row extends object>(
  manager: EntityManager,
  table: Table<Row>,
  row: NoInfer<QueryDeepPartialEntity<Row>>,
): Promise<void> {
  await manager.createQueryBuilder().insert().into(table).values(row).orIgnore().execute();
}
