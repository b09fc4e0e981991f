import { Injectable } from '@nestjs/common';
import { decisionOf } from '#domain/decider';
import { ModelError, type ModelReply } from '#llm/model';
import { ownCommand } from '#platform/event-store/streams';
import type { Job } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { setting, Settings } from '#platform/settings';
import { Conversations, isGone } from '../conversations/conversations';
import { titleFrom } from '../conversations/title';
import { AgentModels } from '../models/agent-models';

const MAX_QUOTED_LENGTH = 500;
/** Enough for a model that thinks although it is asked not to. */
const MAX_TITLE_TOKENS = 500;
const INSTRUCTION =
  'Write a title of at most 24 characters for a chat that opens with the next message, in the language of that message. Reply with the title alone.';

type TitleJob = Job<{ opening: string }>;

/** Titles a conversation after its first reply: by the model, or else by its opening words. */
@Injectable()
export class Titles {
  private readonly asksModel: boolean;

  constructor(
    private readonly conversations: Conversations,
    private readonly models: AgentModels,
    jobs: Jobs,
    settings: Settings,
  ) {
    this.asksModel = settings.read({ MODEL_TITLES: setting.flag().default(true) }).MODEL_TITLES;
    const queue = jobs.queue<TitleJob['payload']>('titles');

    conversations.streams.addProjection(async (manager, { key, userId, events, after }) => {
      if (after.title !== '' || !after.run || events.at(-1)?.type !== 'RunEnded') return;
      const opening = after.run.request.slice(0, MAX_QUOTED_LENGTH);
      await queue.add(manager, { id: key, userId, payload: { opening } });
    });
    conversations.onDelete((manager, deleted) => queue.remove(manager, [deleted.conversationId]));
    jobs.work(queue, {
      slots: 8,
      slotsPerUser: 2,
      maxAttempts: 3,
      run: async (job, signal) => this.write(job, await this.suggest(job, signal)),
      giveUp: (job) => this.write(job),
    });
  }

  private async suggest(job: TitleJob, signal: AbortSignal): Promise<ModelReply | undefined> {
    const model = this.asksModel ? await this.models.forChores() : undefined;
    const messages = [
      { role: 'system', text: INSTRUCTION } as const,
      { role: 'user', text: job.payload.opening } as const,
    ];
    const request = { messages, maxOutputTokens: MAX_TITLE_TOKENS, thinking: false };
    return model?.reply(request, { signal }).catch((error: unknown) => {
      if (error instanceof ModelError) return undefined;
      throw error;
    });
  }

  private async write({ id, userId, payload }: TitleJob, reply?: ModelReply): Promise<void> {
    const title = titleFrom(reply?.text ?? '') || titleFrom(payload.opening) || '…';
    const titled = { type: 'ConversationTitled', title, usage: reply?.usage } as const;
    await this.conversations
      .execute(id, ownCommand(userId, 'WriteTitle'), (conversation) =>
        decisionOf(conversation.title === '' ? [titled] : []),
      )
      .catch((error: unknown) => {
        if (!isGone(error)) throw error;
      });
  }
}
