import { Controller } from '@nestjs/common';
import { compactionCatalog } from '#contracts/conversation/context';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { Envelope } from '#contracts/envelope';
import { Refusal } from '#contracts/refusal';
import { Topics } from '#contracts/topics';
import { happen } from '#domain/decider';
import { Consumes } from '#platform/bus/consumes';
import { ownCommand } from '#platform/event-store/streams';
import { Conversations } from '../conversations/conversations';
import { awaitsSummary } from './transcript';

@Controller()
export class SummaryConsumer {
  constructor(private readonly conversations: Conversations) {}

  @Consumes(Topics.summaryWritten)
  async onSummaryWritten(envelope: Envelope): Promise<void> {
    const { conversationId, ...written } = compactionCatalog.decode(envelope);
    const received: ConversationEvent = { ...written, type: 'SummaryReceived' };
    try {
      await this.conversations.execute(
        conversationId,
        ownCommand(envelope.userid, 'ReceiveSummary'),
        ({ transcript }) => happen(awaitsSummary(transcript, written) ? [received] : []),
      );
    } catch (error) {
      const isDeleted = error instanceof Refusal && error.code === 'conversation-not-found';
      if (!isDeleted) throw error;
    }
  }
}
