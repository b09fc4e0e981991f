import { Module } from '@nestjs/common';
import { DraftsHandler } from './drafts.handler';

@Module({ providers: [DraftsHandler] })
export class DraftsModule {}
