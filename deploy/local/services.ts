import { dirname, join } from 'node:path';
import { SERVICE_NAMES, type ServiceName } from '#contracts/call';
import type { Environment } from '#platform/settings';
import { Child } from './child';
import { freePort, LOOPBACK } from './ports';

export interface ServiceOptions {
  env: Environment;
  internalPort: number;
  logFolder?: string;
}

export function serviceProcess(
  name: ServiceName,
  { env, internalPort, logFolder }: ServiceOptions,
): Child {
  return new Child({
    name,
    command: process.execPath,
    args: [join(dirname(require.resolve('#package')), 'dist/services', name, 'main.js')],
    env: { ...env, INTERNAL_HOST: LOOPBACK, INTERNAL_PORT: String(internalPort) },
    logFile: logFolder && join(logFolder, `${name}-${internalPort}.log`),
    isReady: () =>
      fetch(`http://${LOOPBACK}:${internalPort}/ready`).then(
        ({ ok }) => ok,
        () => false,
      ),
  });
}

/** One process per service, each told where the others are. None is started yet. */
export async function serviceProcesses(
  settings: Environment,
  logFolder?: string,
): Promise<Record<ServiceName, Child>> {
  const ports = new Map<ServiceName, number>();
  for (const name of SERVICE_NAMES) ports.set(name, await freePort());
  const urls = [...ports].map(([name, port]): [string, string] => [
    `${name.replace('-', '_').toUpperCase()}_URL`,
    `http://${LOOPBACK}:${port}`,
  ]);
  const env = { ...settings, ...Object.fromEntries(urls) };
  const children = [...ports].map(([name, internalPort]) => [
    name,
    serviceProcess(name, { env, internalPort, logFolder }),
  ]);
  return Object.fromEntries(children) as Record<ServiceName, Child>;
}
