import { Controller } from '@nestjs/common';
import { compactionCatalog } from '#contracts/conversation/context';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { Envelope } from '#contracts/envelope';
import { Topics } from '#contracts/topics';
import { Consumes } from '#platform/bus/consumes';
import { ownCommand } from '#platform/event-store/streams';
import { Conversations, isGone } from '../conversations/conversations';
import { awaitsSummary } from '../conversations/transcript';
import { TokenQuota } from '../models/token-quota';

@Controller()
export class SummaryConsumer {
  constructor(
    private readonly conversations: Conversations,
    private readonly quota: TokenQuota,
  ) {}

  @Consumes(Topics.summaryWritten)
  async onSummaryWritten(envelope: Envelope): Promise<void> {
    const { conversationId, ...written } = compactionCatalog.decode(envelope);
    const received: ConversationEvent = { ...written, type: 'SummaryReceived' };
    const context = ownCommand(envelope.userid, 'ReceiveSummary');
    try {
      const isNew = await this.conversations.execute(conversationId, context, ({ transcript }) => {
        const isAwaited = awaitsSummary(transcript, written);
        return { events: isAwaited ? [received] : [], result: isAwaited };
      });
      if (isNew) await this.quota.spend(envelope.userid, written.usage);
    } catch (error) {
      if (!isGone(error)) throw error;
      await this.quota.spend(envelope.userid, written.usage);
      await this.conversations.removeCopies(conversationId, envelope.userid);
    }
  }
}
