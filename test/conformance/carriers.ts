import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Logger } from '@nestjs/common';
import { closeCarriers } from '#platform/carriers/carriers';
import { distributedCarriers } from '#platform/carriers/distributed';
import { embeddedCarriers } from '#platform/carriers/embedded';
import { InternalServer } from '#platform/internal-server';
import { Settings } from '#platform/settings';
import { isCluster, newInstallation } from '#test/support/stack';
import { freePort } from '../../deploy/local/ports';

Logger.overrideLogger(false);

async function realCarriers() {
  const [server, port] = [new InternalServer(), await freePort()];
  await server.listen('127.0.0.1', port);
  const url = `http://127.0.0.1:${port}`;
  const settings = new Settings({
    ...(await newInstallation()),
    SCHEDULE_URL: url,
    COMPACTION_URL: url,
  });
  return { carriers: await distributedCarriers(settings, server), release: () => server.close() };
}

async function carriersInFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'termwise-conformance-'));
  return {
    carriers: await embeddedCarriers(folder),
    release: () => rmSync(folder, { recursive: true }),
  };
}

/**
 * The adapters under test, with a database that holds `storages`: the embedded ones under `npm test`,
 * and the real ones under `npm run test:cluster`.
 */
export function useCarriers(...storages) {
  const ports: any = {};
  let release;
  beforeAll(async () => {
    const opened = await (isCluster() ? realCarriers() : carriersInFolder());
    Object.assign(ports, opened.carriers, { database: opened.carriers.databaseOf('schedule') });
    release = opened.release;
    await ports.database.open(storages);
  });
  afterAll(async () => {
    await ports.database.close();
    await closeCarriers(ports);
    await release();
  });
  return ports;
}

export const envelopeOf = (userid, streamseq, data = {}) => ({
  specversion: '1.0',
  id: `test-${userid}/${streamseq}`,
  source: '/test',
  type: 'Tested',
  subject: `test-${userid}`,
  time: '2026-03-02T00:00:00.000Z',
  datacontenttype: 'application/json',
  schemaversion: 1,
  streamseq,
  userid,
  actor: 'user',
  commandid: `command-${streamseq}`,
  commandname: 'Test',
  commandend: streamseq,
  data,
});
