import { join } from 'node:path';
import { runUntilSignal } from '#platform/process';
import { lockFolder } from '#platform/storage/folder-lock';
import { dataFolderOf, secretsIn } from '../../services/standalone/data-folder';
import { startServers } from './servers';
import { serviceProcesses } from './services';

const LOCAL_DEFAULTS = { HOST: '127.0.0.1', PORT: '8080', KAFKA_PARTITIONS: '4', DRAIN_MS: '3000' };

runUntilSignal(async () => {
  const folder = dataFolderOf({ DATA_DIR: join(dataFolderOf(process.env), 'cluster') });
  const unlock = lockFolder(folder);
  console.log('Starting Kafka, MySQL and Redis…');
  const { settings, kafka, mysql, redis } = await startServers(folder);

  const env = { ...LOCAL_DEFAULTS, ...secretsIn(folder), ...process.env, ...settings };
  const { gateway, ...others } = await serviceProcesses(env);
  // The gateway comes last, so that /health answers only once all four are ready.
  await Promise.all(Object.values(others).map((service) => service.start()));
  await gateway.start();
  console.log(`Termwise is running at http://${env.HOST}:${env.PORT}`);
  console.log(`Kafka is at ${settings.KAFKA_BROKERS}; the data is in ${folder}`);

  const layers = [
    [gateway, ...Object.values(others)],
    [...kafka, mysql, redis],
  ];
  return async () => {
    for (const layer of layers) await Promise.all(layer.map((child) => child.stop()));
    unlock();
  };
});
