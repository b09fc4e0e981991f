import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { StartError } from './settings';

const MAX_WAIT_MS = 300_000;
const RETRY_MS = 1000;
const ATTEMPTS_PER_WARNING = 15;

/** Answers that will be the same however long we wait. */
const FINAL_ANSWER =
  /access denied|unknown database|authentication failed|certificate|public key|insecure transport/i;

/** Connects to a dependency that may still be starting, so that services can start in any order. */
export async function waitFor<Result>(
  settingName: string,
  connect: () => Promise<Result>,
): Promise<Result> {
  const deadline = performance.now() + MAX_WAIT_MS;
  for (let attempt = 0; ; attempt++) {
    try {
      return await connect();
    } catch (cause) {
      const reason = (cause as Error).message || String((cause as NodeJS.ErrnoException).code);
      if (FINAL_ANSWER.test(reason) || performance.now() > deadline) {
        throw new StartError(`Cannot use ${settingName}: ${reason}`, { cause });
      }
      if (attempt % ATTEMPTS_PER_WARNING === 0)
        new Logger('Start').warn(`Waiting for ${settingName}: ${reason}`);
      await sleep(RETRY_MS);
    }
  }
}
