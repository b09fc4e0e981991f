import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { ToolContexts } from '../tools/tool-contexts';
import { DraftsHandler } from './drafts.handler';
import { openDraftStorage, OpenDrafts } from './open-drafts';

@Global()
@Module({
  providers: [DraftsHandler, OpenDrafts, ToolContexts, ...contribute(openDraftStorage)],
  exports: [ToolContexts],
})
export class DraftsModule {}
