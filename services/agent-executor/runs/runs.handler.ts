import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { CancelRun, PostMessage } from '#contracts/conversation/chat';
import { Refusal } from '#contracts/refusal';
import { decisionOf } from '#domain/decider';
import { goalOf } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Conversations } from '../conversations/conversations';
import { stopRun } from '../conversations/endings';
import { History } from '../conversations/history';
import { ChatMemory } from '../memory/chat-memory';
import { TokenQuota } from '../models/token-quota';
import { ScheduleReplica } from '../replica/schedule-replica';
import { postMessage } from './post-message';

/** Running and queued together. */
const MAX_RUNS_PER_USER = 500;
const MAX_STOP_WAIT_MS = 5000;
const STOP_POLL_MS = 50;

@Injectable()
export class RunsHandler {
  constructor(
    private readonly conversations: Conversations,
    private readonly history: History,
    private readonly memory: ChatMemory,
    private readonly quota: TokenQuota,
    private readonly replica: ScheduleReplica,
  ) {}

  @Answers(PostMessage)
  async post(
    message: InputOf<typeof PostMessage>,
    context: CommandContext,
  ): Promise<OutputOf<typeof PostMessage>> {
    const { conversationId, goalIds, retry } = message;
    const { userId } = context;
    await Promise.all([this.quota.check(userId), this.checkBacklog(userId)]);
    const retried = retry
      ? await this.history.messages(conversationId, [retry.userMessageId, retry.assistantMessageId])
      : [];
    const remembered = await this.memory.toRemember(message.text, userId);
    const posting = { userId, runId: randomUUID(), retried, remembered };

    return this.conversations.startOrExecute(conversationId, context, async (conversation) => {
      if (conversation.goalIds.length === 0) await this.checkGoals(userId, goalIds);
      return postMessage(conversation, message, posting);
    });
  }

  @Answers(CancelRun)
  async cancel(
    { conversation_id, shown_text }: InputOf<typeof CancelRun>,
    context: CommandContext,
  ): Promise<undefined> {
    await this.conversations.execute(conversation_id, context, (conversation) =>
      decisionOf(stopRun(conversation, shown_text)),
    );
    // So that the next message, sent as soon as this returns, finds the run over.
    for (let waitedMs = 0; waitedMs < MAX_STOP_WAIT_MS; waitedMs += STOP_POLL_MS) {
      const { run } = await this.conversations.get(conversation_id, context);
      if (!run?.isActive || !run.isStopping) return;
      await sleep(STOP_POLL_MS);
    }
  }

  private async checkBacklog(userId: number): Promise<void> {
    if ((await this.history.countRunning(userId)) < MAX_RUNS_PER_USER) return;
    throw new Refusal('limit-exceeded', `${MAX_RUNS_PER_USER} of your messages await an answer.`);
  }

  private async checkGoals(userId: number, goalIds: number[]): Promise<void> {
    if (goalIds.length === 0) return;
    const schedule = await this.replica.current(userId);
    for (const goalId of goalIds) goalOf(schedule, goalId);
  }
}
