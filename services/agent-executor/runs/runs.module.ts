import { Module } from '@nestjs/common';
import { ContextModule } from '../context/context.module';
import { MemoryModule } from '../memory/memory.module';
import { ModelStep } from './model-step';
import { RunLoop } from './run-loop';
import { RunQueue } from './run-queue';
import { RunReader } from './run-reader';
import { RunsHandler } from './runs.handler';
import { Titles } from './titles';
import { ToolStep } from './tool-step';

@Module({
  imports: [ContextModule, MemoryModule],
  providers: [RunsHandler, RunReader, RunQueue, RunLoop, ModelStep, ToolStep, Titles],
})
export class RunsModule {}
