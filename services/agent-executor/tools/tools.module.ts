import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { Outbound } from '#platform/outbound/outbound';
import { Settings } from '#platform/settings';
import { PlannerPool } from '#platform/workers/planner-pool';
import { moreTools } from './more-tools.tool';
import { ToolRegistry } from './tool-registry';
import { webFetch } from './web/web-fetch.tool';
import { webSearch } from './web/web-search.tool';

@Global()
@Module({
  providers: [
    ToolRegistry,
    PlannerPool,
    ...contribute(moreTools),
    { provide: webSearch, useFactory: webSearch, inject: [Settings] },
    { provide: webFetch, useFactory: webFetch, inject: [Outbound] },
  ],
  exports: [ToolRegistry, PlannerPool],
})
export class ToolsModule {}
