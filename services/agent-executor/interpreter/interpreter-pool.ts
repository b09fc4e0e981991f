import { join } from 'node:path';
import type { Language } from '#contracts/language';
import { isLarge } from '#domain/quick-decisions';
import type { Schedule } from '#domain/schedule';
import type { Enquiry, Understanding } from '#language/intent';
import type { Setting } from '#language/setting';
import { understand } from '#language/understand';
import { SchedulePool } from '#platform/workers/schedule-pool';
import { answerTo } from './replies/answers';
import { wordsIn } from './replies/words';

/** A pasted list is longer. */
const MAX_LENGTH_READ_AT_ONCE = 120;

/** A schedule crosses to a thread apart from the rest. */
type RestOfSetting = Omit<Setting, 'schedule'>;

export const INTERPRETER_TASKS = {
  understand: (
    schedule: Schedule,
    rest: RestOfSetting,
    message: string,
    past: Parameters<typeof understand>[2],
  ): Understanding => understand(message, { ...rest, schedule }, past),
  answer: (schedule: Schedule, rest: RestOfSetting, enquiry: Enquiry, language: Language): string =>
    answerTo(enquiry, { setting: { ...rest, schedule }, words: wordsIn(language) }),
};

export class InterpreterPool extends SchedulePool<typeof INTERPRETER_TASKS> {
  constructor() {
    super(
      INTERPRETER_TASKS,
      {
        understand: (schedule, _rest, message, past) =>
          !isLarge(schedule) &&
          Math.max(message.length, past?.previous?.length ?? 0) <= MAX_LENGTH_READ_AT_ONCE,
        answer: (schedule) => !isLarge(schedule),
      },
      {
        script: join(__dirname, 'interpreter.worker.js'),
        activity: 'Reading the message',
        threads: 2,
        maxHeapMb: 512,
        deadlineMs: 30_000,
      },
    );
  }
}
