import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { PlannerPool } from '#platform/workers/planner-pool';
import { getOverview } from './get-overview.tool';
import { saveDraftTool } from './save-draft.tool';
import { ToolRegistry } from './tool-registry';

@Global()
@Module({
  providers: [ToolRegistry, PlannerPool, ...contribute(getOverview, saveDraftTool)],
  exports: [ToolRegistry, PlannerPool],
})
export class ToolsModule {}
