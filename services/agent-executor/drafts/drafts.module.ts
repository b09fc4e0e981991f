import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { ToolContexts } from '../tools/tool-contexts';
import { DraftAgendaHandler } from './draft-agenda.handler';
import { DraftsHandler } from './drafts.handler';
import { openDraftStorage, OpenDrafts } from './open-drafts';

@Global()
@Module({
  providers: [
    DraftAgendaHandler,
    DraftsHandler,
    OpenDrafts,
    ToolContexts,
    ...contribute(openDraftStorage),
  ],
  exports: [ToolContexts],
})
export class DraftsModule {}
