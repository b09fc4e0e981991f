import { Module } from '@nestjs/common';
import { backgroundService } from '#platform/service';
import { ToolsModule } from './tools/tools.module';
import { AssistantModule } from './assistant/assistant.handler';
import { ConversationsModule } from './conversations/conversations.module';
import { DraftsModule } from './drafts/drafts.module';
import { ModelsModule } from './models/models.module';
import { MonitorModule } from './monitor/model-usage';
import { PlanningModule } from './planning/planning.module';
import { ReplicaModule } from './replica/replica.module';
import { RunsModule } from './runs/runs.module';
import { TimetableModule } from './timetable/transcription.handler';
import { UpkeepModule } from './upkeep/upkeep.module';

@Module({
  imports: [
    ReplicaModule,
    ConversationsModule,
    ModelsModule,
    ToolsModule,
    MonitorModule,
    AssistantModule,
    RunsModule,
    DraftsModule,
    PlanningModule,
    TimetableModule,
    UpkeepModule,
  ],
})
export class ExecutorModule {}

export const startExecutor = backgroundService('agent-executor', ExecutorModule);
