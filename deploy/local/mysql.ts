import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Child } from './child';
import { freePort, isListening, LOOPBACK } from './ports';
import { findProgram } from './programs';

export interface LocalMysqlOptions {
  /** Hexadecimal, so that it needs no quoting. */
  password: string;
  args?: string[];
}

export async function startMysql(
  folder: string,
  { password, args = [] }: LocalMysqlOptions,
): Promise<{ url: string; child: Child }> {
  const mysqld = findProgram('mysql');
  const home = join(folder, 'mysql');
  const [data, initFile] = [join(home, 'data'), join(home, 'init.sql')];
  const common = [
    '--no-defaults',
    ...(process.getuid?.() === 0 ? ['--user=root'] : []),
    '--skip-log-bin',
    '--performance-schema=OFF',
  ];
  mkdirSync(home, { recursive: true });
  if (!existsSync(data)) {
    const partial = `${data}.partial`;
    rmSync(partial, { recursive: true, force: true });
    await promisify(execFile)(mysqld, [...common, '--initialize-insecure', `--datadir=${partial}`]);
    renameSync(partial, data);
  }
  const statements = [
    `ALTER USER root@localhost IDENTIFIED BY '${password}';`,
    'CREATE DATABASE IF NOT EXISTS termwise;',
  ];
  writeFileSync(initFile, statements.join('\n'), { mode: 0o600 });

  const port = await freePort();
  const child = new Child({
    name: 'MySQL',
    command: mysqld,
    args: [
      ...common,
      `--datadir=${data}`,
      `--init-file=${initFile}`,
      `--bind-address=${LOOPBACK}`,
      `--port=${port}`,
      // A socket's path may have about 100 bytes, which a data folder's can exceed.
      `--socket=${join(tmpdir(), `termwise-mysql-${port}.sock`)}`,
      '--mysqlx=OFF',
      '--max-connections=500',
      ...args,
    ],
    logFile: join(home, 'mysql.log'),
    isReady: () => isListening(port),
  });
  // Signing in without TLS needs the server's key, which is safe to ask for on loopback.
  return {
    url: `mysql://root:${password}@${LOOPBACK}:${port}/termwise?allowPublicKeyRetrieval=true`,
    child: await child.start(),
  };
}
