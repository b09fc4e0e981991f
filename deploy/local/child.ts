import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Environment, StartError } from '#platform/settings';

const MAX_START_MS = 180_000;
const MAX_STOP_MS = 15_000;
const READY_CHECK_MS = 100;
const LOG_TAIL_LENGTH = 3000;

export interface ChildOptions {
  name: string;
  command: string;
  args: string[];
  env?: Environment;
  /** Output goes to ours without it. */
  logFile?: string;
  isReady(): Promise<boolean>;
}

const alive = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of alive) child.kill('SIGKILL');
});

/** A server process that can be started again after it was stopped or killed. */
export class Child {
  private process?: ChildProcess;
  private exit = Promise.resolve();

  constructor(readonly options: ChildOptions) {}

  get pid(): number | undefined {
    return this.process?.pid;
  }

  async start(): Promise<this> {
    const child = this.spawn();
    const deadline = performance.now() + MAX_START_MS;
    while (!(await this.options.isReady())) {
      if (!alive.has(child) || performance.now() > deadline) {
        await this.kill();
        throw new StartError(
          `${this.options.name} did not start.\n${this.log().slice(-LOG_TAIL_LENGTH)}`,
        );
      }
      await sleep(READY_CHECK_MS);
    }
    return this;
  }

  signal(signal: NodeJS.Signals): void {
    this.process?.kill(signal);
  }

  async stop(): Promise<void> {
    this.signal('SIGTERM');
    await Promise.race([this.exit, sleep(MAX_STOP_MS, undefined, { ref: false })]);
    await this.kill();
  }

  kill(): Promise<void> {
    this.signal('SIGKILL');
    return this.exit;
  }

  log(): string {
    return this.options.logFile ? readFileSync(this.options.logFile, 'utf8') : '';
  }

  private spawn(): ChildProcess {
    const { command, args, env, logFile } = this.options;
    const output = logFile ? openSync(logFile, 'a') : 'inherit';
    const child = spawn(command, args, { env, stdio: ['ignore', output, output] });
    if (typeof output === 'number') closeSync(output);
    alive.add(child);
    this.process = child;
    this.exit = new Promise((resolve) => {
      const onEnd = (): void => {
        alive.delete(child);
        resolve();
      };
      child.on('exit', onEnd).on('error', onEnd);
    });
    return child;
  }
}
