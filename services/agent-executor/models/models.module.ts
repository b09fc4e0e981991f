import { Global, Module } from '@nestjs/common';
import { AgentModels } from './agent-models';

@Global()
@Module({ providers: [AgentModels], exports: [AgentModels] })
export class ModelsModule {}
