import { Module } from '@nestjs/common';
import { ContextStatsController } from './context-stats.controller';
import { MemoryController } from './memory.controller';

@Module({ controllers: [ContextStatsController, MemoryController] })
export class ContextModule {}
