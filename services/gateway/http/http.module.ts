import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { contribute } from '#platform/discovery';
import { BodyInterceptor } from './body.interceptor';
import { dtoValidation } from './dto-validation';
import { EnvelopeInterceptor } from './envelope.interceptor';
import { IdempotencyInterceptor } from './idempotency.interceptor';
import { OpenStreams } from './open-streams';
import { RefusalFilter } from './refusal.filter';
import { Requests } from './requests';
import { replyStorage, StoredReplies } from './stored-replies';

@Global()
@Module({
  exports: [OpenStreams],
  providers: [
    { provide: APP_INTERCEPTOR, useClass: BodyInterceptor },
    { provide: APP_INTERCEPTOR, useClass: IdempotencyInterceptor },
    { provide: APP_INTERCEPTOR, useClass: EnvelopeInterceptor },
    { provide: APP_PIPE, useValue: dtoValidation },
    { provide: APP_FILTER, useClass: RefusalFilter },
    OpenStreams,
    Requests,
    StoredReplies,
    ...contribute(replyStorage),
  ],
})
export class HttpModule {}
