import { Module } from '@nestjs/common';
import { ContextModule } from '../context/context.module';
import { ModelStep } from './model-step';
import { RunLoop } from './run-loop';
import { RunQueue } from './run-queue';
import { RunsHandler } from './runs.handler';
import { ToolStep } from './tool-step';

@Module({
  imports: [ContextModule],
  providers: [RunsHandler, RunQueue, RunLoop, ModelStep, ToolStep],
})
export class RunsModule {}
