import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { StartError } from '#platform/settings';

const CACHE = envPaths('termwise', { suffix: '' }).cache;
const KAFKA_JARS = join(CACHE, 'kafka-4.1.2');
const COPY_DEPENDENCIES =
  'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies';
const MAX_FETCH_MS = 600_000;

interface Program {
  command: string;
  /** What `--version` must print; MariaDB, for one, also installs a `mysqld`. */
  version: RegExp;
  title: string;
  /** The folder in the cache, and the conda-forge package to fill it with. */
  folder: string;
  condaPackage: string;
}

const PROGRAMS = {
  java: {
    command: 'java',
    version: /^\w+ (1[7-9]|[2-9]\d)/,
    title: 'Java 17 or later',
    folder: 'java',
    condaPackage: 'openjdk=17',
  },
  maven: {
    command: 'mvn',
    version: /Maven [34]/,
    title: 'Maven 3',
    folder: 'maven',
    condaPackage: 'maven',
  },
  mysql: {
    command: 'mysqld',
    version: /Ver (8\.4|9)\./,
    title: 'MySQL server 8.4',
    folder: 'mysql',
    condaPackage: 'mysql-server=8.4',
  },
  mysqlClient: {
    command: 'mysqldump',
    version: /Ver (8\.4|9)\./,
    title: 'the MySQL 8.4 client',
    folder: 'mysql-client',
    condaPackage: 'mysql-client=8.4',
  },
  redis: {
    command: 'redis-server',
    version: /v=([6-9]|\d\d)\./,
    title: 'Redis 6 or later',
    folder: 'redis',
    condaPackage: 'redis-server',
  },
} satisfies Record<string, Program>;

function onPath(command: string): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, command)).filter((path) => existsSync(path));
}

function hasVersion(path: string, version: RegExp): boolean {
  try {
    return version.test(execFileSync(path, ['--version'], { encoding: 'utf8', stdio: 'pipe' }));
  } catch {
    return false;
  }
}

function fetchWith(path: string, args: string[], title: string, env = process.env): void {
  console.error(`Fetching ${title}…`);
  try {
    execFileSync(path, args, {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
      timeout: MAX_FETCH_MS,
    });
  } catch (cause) {
    throw new StartError(`Could not fetch ${title}. This failed:\n  ${[path, ...args].join(' ')}`, {
      cause,
    });
  }
}

/** The program on the PATH if it is fit, else a copy from conda-forge in the user's cache. */
export function findProgram(name: keyof typeof PROGRAMS): string {
  const { command, version, title, folder, condaPackage } = PROGRAMS[name];
  const prefix = join(CACHE, folder);
  const cached = join(prefix, 'bin', command);
  const found = [...onPath(command), cached].find((path) => hasVersion(path, version));
  if (found) return found;

  const [installer] = ['micromamba', 'mamba', 'conda'].flatMap(onPath);
  if (!installer) {
    throw new StartError(
      `The cluster needs ${title}. Install it so that "${command}" is on the PATH, or install ` +
        'micromamba (https://mamba.readthedocs.io), with which Termwise fetches it.',
    );
  }
  rmSync(prefix, { recursive: true, force: true });
  fetchWith(
    installer,
    ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', condaPackage],
    title,
  );
  return cached;
}

/** The broker's class path, from Maven Central. */
export function findKafkaJars(java: string): string {
  if (!existsSync(KAFKA_JARS)) {
    const partial = `${KAFKA_JARS}.partial`;
    const pom = join(dirname(require.resolve('#package')), 'deploy/local/kafka.pom.xml');
    const env = { ...process.env, PATH: dirname(java) + delimiter + (process.env.PATH ?? '') };
    const args = [
      '-q',
      '-B',
      '-f',
      pom,
      COPY_DEPENDENCIES,
      '-DincludeScope=runtime',
      `-DoutputDirectory=${partial}`,
    ];
    mkdirSync(partial, { recursive: true });
    fetchWith(findProgram('maven'), args, "Kafka's jars", env);
    renameSync(partial, KAFKA_JARS);
  }
  return join(KAFKA_JARS, '*');
}
