import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { ChatMemory } from './chat-memory';
import { MemoryRecords } from './memory-records';
import { MemoryRetrieval } from './memory-retrieval';
import { MemoryStore } from './memory-store';
import { memoryStorage } from './memory-tables';
import { MemoryVectors } from './memory-vectors';
import { MemoryWorker } from './memory-worker';
import { MemoryHandler } from './memory.handler';

@Module({
  providers: [
    ChatMemory,
    MemoryStore,
    MemoryVectors,
    MemoryRetrieval,
    MemoryWorker,
    MemoryHandler,
    MemoryRecords,
    ...contribute(memoryStorage),
  ],
  exports: [ChatMemory, MemoryRetrieval],
})
export class MemoryModule {}
