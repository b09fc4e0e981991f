import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { arrange } from './arrange.tool';
import { createEvent } from './create-event.tool';
import { explain } from './explain.tool';
import { getAgenda } from './get-agenda.tool';
import { getState } from './get-state.tool';
import { logProgress } from './log-progress.tool';
import { saveDraftTool } from './save-draft.tool';
import { setEvents } from './set-events.tool';
import { setStudy } from './set-study.tool';
import { setTimetable } from './set-timetable.tool';
import { setWork } from './set-work.tool';
import { undoChange } from './undo-change.tool';

@Module({
  providers: [
    ...contribute(setWork, logProgress, setEvents, setTimetable, setStudy, createEvent),
    ...contribute(arrange, getAgenda, getState, explain, undoChange, saveDraftTool),
  ],
})
export class ActionsModule {}
