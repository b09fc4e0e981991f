import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { replicaStorage, ScheduleReplica } from './schedule-replica';

@Global()
@Module({
  providers: [ScheduleReplica, ...contribute(replicaStorage)],
  exports: [ScheduleReplica],
})
export class ReplicaModule {}
