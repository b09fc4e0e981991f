import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { PostMessage, ReadRun } from '#contracts/conversation/chat';
import { conversationCatalog } from '#contracts/conversation/events';
import { taskClassOf } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Conversations } from '../conversations/conversations';
import { ScheduleReplica } from '../replica/schedule-replica';
import { postMessage } from './post-message';
import { positionAfter, positionOf, updatesOf, versionAt } from './run-updates';

const EVENTS_PER_READ = 50;

@Injectable()
export class RunsHandler {
  constructor(
    private readonly conversations: Conversations,
    private readonly replica: ScheduleReplica,
  ) {}

  @Answers(PostMessage)
  async post(
    input: InputOf<typeof PostMessage>,
    context: CommandContext,
  ): Promise<OutputOf<typeof PostMessage>> {
    const { userId } = context;
    if (input.classIds.length > 0) {
      const schedule = await this.replica.current(userId);
      for (const classId of input.classIds) taskClassOf(schedule, classId);
    }
    const runId = randomUUID();
    return this.conversations.startOrExecute(input.conversationId, context, (conversation) =>
      postMessage(conversation, input, { userId, runId }),
    );
  }

  @Answers(ReadRun)
  async read(
    input: InputOf<typeof ReadRun>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ReadRun>> {
    const { run, version } = await this.conversations.get(input.conversationId, context);
    const after = input.after ?? positionAfter(run?.startVersion ?? 0);
    const readAfter = Math.max(0, versionAt(after + 1) - 1);
    const envelopes = await this.conversations.streams.read(
      input.conversationId,
      readAfter,
      EVENTS_PER_READ,
    );

    const updates = envelopes
      .flatMap((envelope) =>
        updatesOf(conversationCatalog.decode(envelope)).map((update, index) => ({
          position: positionOf(envelope.streamseq, index),
          update,
        })),
      )
      // The end is told again to a client that resumes from it, so that its stream closes.
      .filter(
        ({ position, update }) => position > after || (position === after && update.kind === 'end'),
      );
    const endIndex = updates.findIndex(({ update }) => update.kind === 'end');
    if (endIndex >= 0) return { updates: updates.slice(0, endIndex + 1), hasMore: false };
    return { updates, hasMore: updates.length > 0 && readAfter + EVENTS_PER_READ < version };
  }
}
