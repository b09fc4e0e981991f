import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { Outbound } from '#platform/outbound/outbound';
import { Settings } from '#platform/settings';
import { PlannerPool } from '#platform/workers/planner-pool';
import { ViewPool } from '../prompt/view-pool';
import { arrange } from './actions/arrange.tool';
import { createEvent } from './actions/create-event.tool';
import { explain } from './actions/explain.tool';
import { getAgenda } from './actions/get-agenda.tool';
import { getState } from './actions/get-state.tool';
import { logProgress } from './actions/log-progress.tool';
import { saveDraftTool } from './actions/save-draft.tool';
import { setEvents } from './actions/set-events.tool';
import { setStudy } from './actions/set-study.tool';
import { setTimetable } from './actions/set-timetable.tool';
import { setWork } from './actions/set-work.tool';
import { undoChange } from './actions/undo-change.tool';
import { askUser, proposePlan } from './dialogue.tools';
import { moreTools } from './more-tools.tool';
import { minContextSwitch } from './smartflow/moving/min-context-switch.tool';
import { batchMove, move, place, swap, unplace } from './smartflow/moving/moving.tools';
import { spreadEven } from './smartflow/moving/spread-even.tool';
import { queryTargetTasks } from './smartflow/queue/query-target-tasks.tool';
import {
  queueApplyHeadMove,
  queuePopHead,
  queueSkipHead,
  queueStatus,
} from './smartflow/queue/queue.tools';
import { getOverview } from './smartflow/reading/get-overview.tool';
import { getTaskInfo } from './smartflow/reading/get-task-info.tool';
import { queryAvailableSlots } from './smartflow/reading/query-available-slots.tool';
import { queryRange } from './smartflow/reading/query-range.tool';
import { ToolContexts } from './tool-contexts';
import { ToolRegistry } from './tool-registry';
import { webFetch } from './web/web-fetch.tool';
import { webSearch } from './web/web-search.tool';

/** Every tool but `recall`, which comes with the archive that it searches. */
@Global()
@Module({
  providers: [
    ToolRegistry,
    ToolContexts,
    PlannerPool,
    ViewPool,
    ...contribute(setWork, logProgress, setEvents, setTimetable, setStudy, createEvent),
    ...contribute(arrange, getAgenda, getState, explain, undoChange, saveDraftTool),
    ...contribute(askUser, proposePlan, moreTools),
    { provide: webSearch, useFactory: webSearch, inject: [Settings] },
    { provide: webFetch, useFactory: webFetch, inject: [Outbound] },
    // SmartFlow's tools, which speak of numbered days and sections.
    ...contribute(getOverview, getTaskInfo, queryRange, queryAvailableSlots),
    ...contribute(queryTargetTasks, queuePopHead, queueStatus, queueApplyHeadMove, queueSkipHead),
    ...contribute(place, move, batchMove, swap, unplace, spreadEven, minContextSwitch),
  ],
  exports: [ToolRegistry, ToolContexts, PlannerPool, ViewPool],
})
export class ToolsModule {}
