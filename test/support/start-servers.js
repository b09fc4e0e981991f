const { mkdtempSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { startServers } = require('../../dist/deploy/local/servers.js');

/** Starts Kafka, MySQL and Redis once. From then on `startProduct` runs on them. */
module.exports = async function startTestServers() {
  const folder = mkdtempSync(join(tmpdir(), 'termwise-servers-'));
  const servers = await startServers(folder);
  globalThis.testServers = { folder, ...servers };
  process.env.TEST_SERVERS = JSON.stringify(servers.settings);
};
