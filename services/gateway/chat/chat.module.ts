import { Module } from '@nestjs/common';
import { ChatController } from './chat.controller';
import { ConversationsController } from './conversations.controller';
import { ModelSetupController } from './model-setup.controller';

@Module({ controllers: [ChatController, ConversationsController, ModelSetupController] })
export class ChatModule {}
