import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { Storage } from '#platform/storage/migration';
import { BuiltInInterpreter } from '../interpreter/built-in-interpreter';
import { AgentModels } from './agent-models';
import { ModelSetup, storedEndpoint } from './model-setup';
import { ModelSetupHandler } from './model-setup.handler';
import { RequestSlots } from './request-slots';
import { TokenQuota, tokenUsage } from './token-quota';

export const modelStorage = Storage.created('models', '2026-12-25', [storedEndpoint, tokenUsage]);

@Global()
@Module({
  providers: [
    BuiltInInterpreter,
    AgentModels,
    ModelSetup,
    ModelSetupHandler,
    RequestSlots,
    TokenQuota,
    ...contribute(modelStorage),
  ],
  exports: [AgentModels, TokenQuota],
})
export class ModelsModule {}
