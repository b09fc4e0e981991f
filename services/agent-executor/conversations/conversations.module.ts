import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { conversationStorage } from './conversation-tables';
import { Conversations } from './conversations';
import { ConversationsHandler } from './conversations.handler';
import { History } from './history';

@Global()
@Module({
  providers: [Conversations, History, ConversationsHandler, ...contribute(conversationStorage)],
  exports: [Conversations, History],
})
export class ConversationsModule {}
