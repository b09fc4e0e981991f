// An installation's MySQL database as SQL text.
const mysql = require('mysql2/promise');

async function connected(uri, work) {
  const connection = await mysql.createConnection({ uri, multipleStatements: true });
  try {
    return await work(async (...statement) => (await connection.query(...statement))[0]);
  } finally {
    await connection.end();
  }
}

const tablesIn = async (query) => (await query('SHOW TABLES')).flatMap(Object.values);

const dumpMysql = (url) =>
  connected(url, async (query) => {
    const statements = [];
    for (const table of await tablesIn(query)) {
      statements.push((await query(`SHOW CREATE TABLE ${table}`))[0]['Create Table']);
      const rows = (await query(`SELECT * FROM ${table}`)).map(Object.values);
      if (rows.length === 0) continue;
      const values = rows.map((row) => `(${mysql.escape(row)})`).join(',\n');
      statements.push(`INSERT INTO ${table} VALUES\n${values}`);
    }
    return statements.map((statement) => `${statement};\n`).join('');
  });

const restoreMysql = (url, sql) => connected(url, (query) => query(sql));

/** Every column and every index. */
const mysqlLayoutOf = (url) =>
  connected(url, (query) =>
    query(`
      SELECT table_name, column_name, column_type, is_nullable, collation_name
      FROM information_schema.columns WHERE table_schema = DATABASE() ORDER BY 1, 2;
      SELECT table_name, non_unique, GROUP_CONCAT(column_name ORDER BY seq_in_index) AS columns
      FROM information_schema.statistics WHERE table_schema = DATABASE()
      GROUP BY table_name, index_name, non_unique ORDER BY 1, 3`),
  );

module.exports = { dumpMysql, mysqlLayoutOf, restoreMysql };
