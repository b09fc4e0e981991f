import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { conversationStorage } from './conversation-tables';
import { Conversations } from './conversations';
import { ConversationsHandler } from './conversations.handler';
import { History } from './history';
import { Titles } from './titles';

@Global()
@Module({
  providers: [
    Conversations,
    History,
    Titles,
    ConversationsHandler,
    ...contribute(conversationStorage),
  ],
  exports: [Conversations, History],
})
export class ConversationsModule {}
