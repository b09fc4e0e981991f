// Starts the built product as its users do: embedded, or under `npm run test:cluster` as four
// processes on the real servers.
const { execFile } = require('node:child_process');
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const Libsql = require('libsql');
const { Child } = require('../../dist/deploy/local/child.js');
const { freePort, isListening } = require('../../dist/deploy/local/ports.js');
const { serviceProcess, serviceProcesses } = require('../../dist/deploy/local/services.js');
const { isCluster, newInstallation, query } = require('./stack');
const { Student } = require('./student');

const BIN = join(__dirname, '../../bin/termwise.js');
const TEST_SETTINGS = { RATE_LIMIT_PER_MINUTE: '0', TOKEN_QUOTA_PER_WEEK: '0', DRAIN_MS: '200' };

function runCli(args, { env, input = '' }) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [BIN, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    // A command that reads nothing may be gone before its input is written.
    child.stdin.on('error', () => {}).end(input);
  });
}

class Product {
  constructor(env, processes) {
    this.env = env;
    this.folder = env.DATA_DIR;
    /** By service name in a cluster; `standalone` otherwise. */
    this.processes = processes;
    this.origin = `http://127.0.0.1:${env.PORT}`;
  }

  signUp() {
    return new Student(this.origin).signUp();
  }

  /** The process that a service runs in. */
  processOf(service) {
    return this.processes[service] ?? this.processes.standalone;
  }

  /** `kill -9`, then a new start. */
  async crash(service) {
    await this.processOf(service).kill();
    await this.processOf(service).start();
  }

  /** One more process of a service, in a cluster. A gateway needs its own `PORT`. */
  async addReplica(service, settings = {}) {
    const env = { ...this.processOf(service).options.env, ...settings };
    const internalPort = await freePort();
    const replica = serviceProcess(service, { env, internalPort, logFolder: this.folder });
    this.processes[`${service}-${internalPort}`] = replica;
    return replica.start();
  }

  /** One more gateway, in a cluster. Gives its origin. */
  async addGateway(settings = {}) {
    const PORT = String(await freePort());
    await this.addReplica('gateway', { ...settings, PORT });
    return `http://127.0.0.1:${PORT}`;
  }

  /** Runs `termwise` with the server's settings, and gives what it prints. */
  async cli(...args) {
    const { code, stdout, stderr } = await runCli(args, {
      env: this.processOf('gateway').options.env,
    });
    if (code !== 0) throw new Error(stderr);
    return stdout;
  }

  /** Runs SQL on a service's tables, whose names start with its own: `schedule_events`. */
  async sql(service, statement, parameters = []) {
    if (!this.processes.standalone) return query(this.env.DATABASE_URL, statement, parameters);
    const database = new Libsql(join(this.folder, `${service}.db`));
    try {
      database.exec('PRAGMA busy_timeout = 10000');
      const prepared = database.prepare(statement);
      return prepared.columns().length > 0 ? prepared.all(parameters) : prepared.run(parameters);
    } finally {
      database.close();
    }
  }

  logs() {
    return Object.values(this.processes)
      .map((child) => child.log())
      .join('');
  }

  async stop() {
    await Promise.all(Object.values(this.processes).map((child) => child.kill()));
    if (process.env.SHOW_LOGS) process.stderr.write(this.logs());
    rmSync(this.folder, { recursive: true, force: true });
  }
}

function standaloneProcess(env) {
  return new Child({
    name: 'standalone',
    command: process.execPath,
    args: [BIN, 'serve'],
    env,
    logFile: join(env.DATA_DIR, 'standalone.log'),
    isReady: () => isListening(Number(env.PORT)),
  });
}

async function startProduct(settings = {}, { cluster = isCluster(), servers } = {}) {
  const env = {
    PATH: process.env.PATH,
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
    PORT: String(await freePort()),
    DATA_DIR: mkdtempSync(join(tmpdir(), 'termwise-test-')),
    ...TEST_SETTINGS,
    ...(cluster && (await newInstallation(servers))),
    ...settings,
  };
  const processes = cluster
    ? await serviceProcesses(env, env.DATA_DIR)
    : { standalone: standaloneProcess(env) };
  const product = new Product(env, processes);
  try {
    await Promise.all(Object.values(processes).map((child) => child.start()));
  } catch (error) {
    await Promise.all(Object.values(processes).map((child) => child.kill()));
    throw error;
  }
  return product;
}

module.exports = { BIN, runCli, startProduct };
