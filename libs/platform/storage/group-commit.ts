import { inThisTrace } from '../telemetry/tracing';
import type { Work } from './database';

const MAX_GROUP_SIZE = 100;

interface Member {
  work: Work<unknown>;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

/** Lets the transactions of one turn of the event loop share a commit, and so one wait for the disk. */
export class GroupCommit {
  private readonly waiting: Member[] = [];

  constructor(private readonly transact: <Result>(work: Work<Result>) => Promise<Result>) {}

  add<Result>(work: Work<Result>): Promise<Result> {
    return new Promise<unknown>((resolve, reject) => {
      if (this.waiting.length === 0) setImmediate(() => this.flush());
      this.waiting.push({ work: inThisTrace(work), resolve, reject });
    }) as Promise<Result>;
  }

  flush(): void {
    while (this.waiting.length > 0) void this.commit(this.waiting.splice(0, MAX_GROUP_SIZE));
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
      else for (const member of group) void this.commit([member]);
    }
  }
}
