import { Global, Module } from '@nestjs/common';
import { ToolContexts } from '../tools/tool-contexts';
import { DraftsHandler } from './drafts.handler';

@Global()
@Module({ providers: [DraftsHandler, ToolContexts], exports: [ToolContexts] })
export class DraftsModule {}
