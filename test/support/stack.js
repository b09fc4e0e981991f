const { randomBytes } = require('node:crypto');
const mysql = require('mysql2/promise');

const isCluster = () => Boolean(process.env.TEST_SERVERS);

async function query(url, sql, parameters) {
  const connection = await mysql.createConnection(url);
  try {
    return (await connection.query(sql, parameters))[0];
  } finally {
    await connection.end();
  }
}

/** The settings of an installation of its own on the real servers: its database, topics and keys. */
async function newInstallation(servers = JSON.parse(process.env.TEST_SERVERS ?? 'null')) {
  if (!servers)
    throw new Error('This test needs real servers. Run it with `npm run test:cluster`.');
  const name = `t${randomBytes(5).toString('hex')}`;
  await query(servers.DATABASE_URL, `CREATE DATABASE ${name}`);
  return {
    ...servers,
    DATABASE_URL: servers.DATABASE_URL.replace('/termwise', `/${name}`),
    NAME_PREFIX: `${name}.`,
    KAFKA_PARTITIONS: '2',
    INTERNAL_SECRET: randomBytes(32).toString('hex'),
    ACCESS_TOKEN_SECRET: randomBytes(32).toString('hex'),
    REFRESH_TOKEN_SECRET: randomBytes(32).toString('hex'),
  };
}

module.exports = { isCluster, newInstallation, query };
