import { setImmediate as nextTurn } from 'node:timers/promises';
import { inThisTrace } from '../telemetry/tracing';
import type { Work } from './database';

const MAX_GROUP_SIZE = 100;

interface Member {
  work: Work<unknown>;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

/** Lets the transactions that arrive during one commit share the next, and so one wait for the disk. */
export class GroupCommit {
  private readonly waiting: Member[] = [];
  private committing?: Promise<void> | undefined;

  constructor(private readonly transact: <Result>(work: Work<Result>) => Promise<Result>) {}

  add<Result>(work: Work<Result>): Promise<Result> {
    return new Promise<unknown>((resolve, reject) => {
      this.waiting.push({ work: inThisTrace(work), resolve, reject });
      this.committing ??= this.commitAll();
    }) as Promise<Result>;
  }

  async finished(): Promise<void> {
    await this.committing;
  }

  private async commitAll(): Promise<void> {
    while (this.waiting.length > 0) {
      await nextTurn();
      await this.commit(this.waiting.splice(0, MAX_GROUP_SIZE));
    }
    this.committing = undefined;
  }

  private async commit(group: Member[]): Promise<void> {
    try {
      const results = await this.transact(async (manager) => {
        const done: unknown[] = [];
        for (const { work } of group) done.push(await work(manager));
        return done;
      });
      for (const [index, { resolve }] of group.entries()) resolve(results[index]);
    } catch (error) {
      if (group.length === 1) group[0]?.reject(error);
      // All were rolled back. Alone, only the one at fault fails.
      else for (const member of group) await this.commit([member]);
    }
  }
}
