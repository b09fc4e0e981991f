import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { ContextModule } from '../context/context.module';
import { MemoryModule } from '../memory/memory.module';
import { askUser, proposePlan } from './dialogue.tools';
import { ModelStep } from './model-step';
import { RunLoop } from './run-loop';
import { RunQueue } from './run-queue';
import { RunReader } from './run-reader';
import { RunsHandler } from './runs.handler';
import { Titles } from './titles';
import { ToolStep } from './tool-step';

@Module({
  imports: [ContextModule, MemoryModule],
  providers: [
    RunsHandler,
    RunReader,
    RunQueue,
    RunLoop,
    ModelStep,
    ToolStep,
    Titles,
    ...contribute(askUser, proposePlan),
  ],
})
export class RunsModule {}
