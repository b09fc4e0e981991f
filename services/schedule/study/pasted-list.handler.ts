import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { MAX_ITEMS_PER_GOAL } from '#contracts/schedule/goal';
import { MAX_GOALS_PER_LIST, ReadList } from '#contracts/schedule/goal-calls';
import { MAX_ENTRY_NAME_LENGTH } from '#contracts/schedule/goal-commands';
import { fieldRefusal } from '#domain/decider';
import { dateContextOf } from '#language/dates/read-date';
import { linesOf, readDeadline, readTopic } from '#language/pasted-list';
import { Answers } from '#platform/calls/answers';
import { Clock } from '#platform/clock';
import { instantAt, timestamp } from '#time/dates';
import { Schedules } from '../stream/schedules';

function checkedLines({ text, of }: InputOf<typeof ReadList>): string[] {
  const lines = linesOf(text);
  const max = of === 'topics' ? MAX_ITEMS_PER_GOAL : MAX_GOALS_PER_LIST;
  if (lines.length > max) {
    throw fieldRefusal('text', `at most ${max} lines.`, { code: 'too-many', values: { max } });
  }
  if (lines.every(({ length }) => length <= MAX_ENTRY_NAME_LENGTH)) return lines;
  const cause = { code: 'text-too-long', values: { max: MAX_ENTRY_NAME_LENGTH } } as const;
  throw fieldRefusal('text', `a line has at most ${MAX_ENTRY_NAME_LENGTH} characters.`, cause);
}

@Injectable()
export class PastedListHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly clock: Clock,
  ) {}

  @Answers(ReadList)
  async read(
    input: InputOf<typeof ReadList>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ReadList>> {
    const dates = dateContextOf(await this.schedules.of(context), this.clock.now());
    const { timeZone } = dates.term;
    const lines = checkedLines(input).map((text) => {
      const { name, minutes, due } =
        input.of === 'topics' ? readTopic(text) : readDeadline(text, dates);
      const dueAt = due && instantAt(due.slice(0, 10), due.slice(11), timeZone);
      return {
        text,
        name,
        minutes: minutes ?? null,
        due_at: dueAt ? timestamp(dueAt, timeZone) : null,
      };
    });
    return { lines };
  }
}
