import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { minContextSwitch } from './moving/min-context-switch.tool';
import { batchMove, move, place, swap, unplace } from './moving/moving.tools';
import { spreadEven } from './moving/spread-even.tool';
import { queryTargetTasks } from './queue/query-target-tasks.tool';
import { queueApplyHeadMove, queuePopHead, queueSkipHead, queueStatus } from './queue/queue.tools';
import { getOverview } from './reading/get-overview.tool';
import { getTaskInfo } from './reading/get-task-info.tool';
import { queryAvailableSlots } from './reading/query-available-slots.tool';
import { queryRange } from './reading/query-range.tool';

/** SmartFlow's tools, which speak of numbered days and sections. They are offered on request. */
@Module({
  providers: [
    ...contribute(getOverview, getTaskInfo, queryRange, queryAvailableSlots),
    ...contribute(queryTargetTasks, queuePopHead, queueStatus, queueApplyHeadMove, queueSkipHead),
    ...contribute(place, move, batchMove, swap, unplace, spreadEven, minContextSwitch),
  ],
})
export class SmartFlowModule {}
