import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { AssistantDrafts, assistantStorage } from './assistant-drafts';
import { AssistantHandler } from './assistant.handler';

@Module({ providers: [AssistantDrafts, AssistantHandler, ...contribute(assistantStorage)] })
export class AssistantModule {}
