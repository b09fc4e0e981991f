import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { ReadRun } from '#contracts/conversation/chat';
import { conversationCatalog } from '#contracts/conversation/events';
import { Answers } from '#platform/calls/answers';
import { Conversations } from '../conversations/conversations';
import { positionAfter, positionOf, updatesOf, versionAt } from './run-updates';

const EVENTS_PER_READ = 50;

type Page = Pick<OutputOf<typeof ReadRun>, 'updates' | 'hasMore'>;

/** Reads runs back from the store, which is what lets a stream resume on any gateway. */
@Injectable()
export class RunReader {
  constructor(private readonly conversations: Conversations) {}

  @Answers(ReadRun)
  async read(
    { conversationId: id, after }: InputOf<typeof ReadRun>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ReadRun>> {
    const { run, version } = await this.conversations.get(id, context);
    const start = positionAfter(run?.startVersion ?? version);
    let page = await this.pageFrom(id, after ?? start, version);

    const [first] = page.updates;
    const isAtEnd = first?.update.kind === 'end' && first.position === after;
    if (isAtEnd && after < start) page = await this.pageFrom(id, start, version);

    const known = { model: run?.options.model ?? 'worker', storedThrough: positionAfter(version) };
    if (page.updates.length > 0 || run?.isActive) return { ...page, ...known };
    // No run has anything more to say, and the stream must end all the same.
    const update = { kind: 'end', outcome: 'completed' } as const;
    return { updates: [{ position: after ?? start, update }], hasMore: false, ...known };
  }

  /** The next updates, up to the end of their run. An end is told again to whoever stands at it. */
  private async pageFrom(id: string, after: number, version: number): Promise<Page> {
    const firstSkip = Math.max(0, versionAt(after + 1) - 1);
    for (let skip = firstSkip; skip < version; skip += EVENTS_PER_READ) {
      const envelopes = await this.conversations.streams.read(id, skip, EVENTS_PER_READ);
      const updates = envelopes
        .flatMap((envelope) =>
          updatesOf(conversationCatalog.decode(envelope)).map((update, index) => ({
            position: positionOf(envelope.streamseq, index),
            update,
          })),
        )
        .filter(({ position, update }) =>
          update.kind === 'end' ? position >= after : position > after,
        );
      const endIndex = updates.findIndex(({ update }) => update.kind === 'end');
      if (endIndex >= 0) return { updates: updates.slice(0, endIndex + 1), hasMore: false };
      if (updates.length > 0) return { updates, hasMore: skip + EVENTS_PER_READ < version };
    }
    return { updates: [], hasMore: false };
  }
}
