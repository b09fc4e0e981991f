import { Global, Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { contribute } from '#platform/discovery';
import { Idempotency } from './idempotency';
import { OpenStreams } from './open-streams';
import { RefusalFilter } from './refusal.filter';
import { Requests } from './requests';
import { replyStorage, StoredReplies } from './stored-replies';

@Global()
@Module({
  exports: [Idempotency, OpenStreams],
  providers: [
    { provide: APP_FILTER, useClass: RefusalFilter },
    Idempotency,
    OpenStreams,
    Requests,
    StoredReplies,
    ...contribute(replyStorage),
  ],
})
export class HttpModule {}
