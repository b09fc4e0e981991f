// The embedded databases as SQL text, which git can store and people can read.
const { readdirSync, readFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const Libsql = require('libsql');

const namesIn = (folder, suffix) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(suffix))
    .map((file) => basename(file, suffix));

function withDatabase(folder, name, work) {
  const database = new Libsql(join(folder, `${name}.db`));
  try {
    return work(database);
  } finally {
    database.close();
  }
}

const ofEachDatabase = (folder, read) =>
  Object.fromEntries(
    namesIn(folder, '.db').map((name) => [name, withDatabase(folder, name, read)]),
  );

const objectsOf = (database) =>
  database
    .prepare(`SELECT * FROM sqlite_master WHERE name NOT LIKE 'sqlite_%' ORDER BY type DESC, name`)
    .all();

const columnsOf = (database, table) =>
  database
    .prepare('SELECT name, type, "notnull", pk FROM pragma_table_info(?) ORDER BY name')
    .all([table]);

function insertsFor(database, table) {
  const names = columnsOf(database, table).map(({ name }) => `"${name}"`);
  const values = names.map((name) => `quote(${name})`).join(` || ', ' || `);
  return database
    .prepare(`SELECT ${values} AS row FROM ${table}`)
    .all()
    .map(({ row }) => `INSERT INTO ${table} (${names.join(', ')}) VALUES (${row})`);
}

function dump(database) {
  const statements = [
    ...objectsOf(database).flatMap(({ type, name, sql }) => [
      sql,
      ...(type === 'table' ? insertsFor(database, name) : []),
    ]),
    'DELETE FROM sqlite_sequence',
    ...insertsFor(database, 'sqlite_sequence'),
  ];
  return statements.map((statement) => `${statement};\n`).join('');
}

const dumpDatabases = (folder) => ofEachDatabase(folder, dump);

function restoreDatabases(dumpFolder, folder) {
  for (const name of namesIn(dumpFolder, '.sql')) {
    const sql = readFileSync(join(dumpFolder, `${name}.sql`), 'utf8');
    withDatabase(folder, name, (database) => database.exec(`BEGIN; ${sql} COMMIT;`));
  }
}

/** Every table with its columns, and the name of every index. */
const layoutOf = (folder) =>
  ofEachDatabase(folder, (database) =>
    objectsOf(database).map(({ name }) => [name, columnsOf(database, name)]),
  );

module.exports = { dumpDatabases, layoutOf, restoreDatabases };
