import { Global, Module } from '@nestjs/common';
import { Conversations } from './conversations';

@Global()
@Module({ providers: [Conversations], exports: [Conversations] })
export class ConversationsModule {}
