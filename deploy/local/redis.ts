import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Child } from './child';
import { freePort, isListening, LOOPBACK } from './ports';
import { findProgram } from './programs';

export async function startRedis(
  folder: string,
  password: string,
  extraConfig: (port: number) => string[] = () => [],
): Promise<{ url: string; child: Child }> {
  const home = join(folder, 'redis');
  const config = join(home, 'redis.conf');
  const port = await freePort();
  mkdirSync(home, { recursive: true });
  // Redis holds nothing that must last, so it saves nothing.
  const lines = [
    `bind ${LOOPBACK}`,
    `port ${port}`,
    `requirepass ${password}`,
    'save ""',
    ...extraConfig(port),
  ];
  writeFileSync(config, lines.join('\n'), { mode: 0o600 });

  const child = new Child({
    name: 'Redis',
    command: findProgram('redis'),
    args: [config],
    logFile: join(home, 'redis.log'),
    isReady: () => isListening(port),
  });
  return { url: `redis://:${password}@${LOOPBACK}:${port}`, child: await child.start() };
}
