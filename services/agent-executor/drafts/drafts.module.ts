import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { DraftsHandler } from './drafts.handler';
import { OpenDrafts, openDraftStorage } from './open-drafts';
import { Situations } from './situations';

@Global()
@Module({
  providers: [DraftsHandler, OpenDrafts, Situations, ...contribute(openDraftStorage)],
  exports: [Situations],
})
export class DraftsModule {}
