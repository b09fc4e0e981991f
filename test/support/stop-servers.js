const { rmSync } = require('node:fs');

module.exports = async function stopTestServers() {
  const { folder, kafka, mysql, redis } = globalThis.testServers;
  await Promise.all([...kafka, mysql, redis].map((server) => server.kill()));
  rmSync(folder, { recursive: true, force: true });
  delete process.env.TEST_SERVERS;
};
