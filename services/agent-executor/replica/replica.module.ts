import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { chatWordsRemoval, replicaStorage, ScheduleReplica } from './schedule-replica';

@Global()
@Module({
  providers: [ScheduleReplica, ...contribute(replicaStorage, chatWordsRemoval)],
  exports: [ScheduleReplica],
})
export class ReplicaModule {}
