import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { Outbound } from '#platform/outbound/outbound';
import { Settings } from '#platform/settings';
import { PlannerPool } from '#platform/workers/planner-pool';
import { moreTools } from './more-tools.tool';
import { minContextSwitch } from './moving/min-context-switch.tool';
import { batchMove, move, place, swap, unplace } from './moving/moving.tools';
import { spreadEven } from './moving/spread-even.tool';
import { queryTargetTasks } from './queue/query-target-tasks.tool';
import { queueApplyHeadMove, queuePopHead, queueSkipHead, queueStatus } from './queue/queue.tools';
import { getOverview } from './reading/get-overview.tool';
import { getTaskInfo } from './reading/get-task-info.tool';
import { queryAvailableSlots } from './reading/query-available-slots.tool';
import { queryRange } from './reading/query-range.tool';
import { ToolRegistry } from './tool-registry';
import { webFetch } from './web/web-fetch.tool';
import { webSearch } from './web/web-search.tool';

@Global()
@Module({
  providers: [
    ToolRegistry,
    PlannerPool,
    ...contribute(getOverview, getTaskInfo, queryRange, queryAvailableSlots),
    ...contribute(queryTargetTasks, queuePopHead, queueStatus, queueApplyHeadMove, queueSkipHead),
    ...contribute(place, move, batchMove, swap, unplace, spreadEven, minContextSwitch),
    ...contribute(moreTools),
    { provide: webSearch, useFactory: webSearch, inject: [Settings] },
    { provide: webFetch, useFactory: webFetch, inject: [Outbound] },
  ],
  exports: [ToolRegistry, PlannerPool],
})
export class ToolsModule {}
