import { Global, Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { replicaStorage, ScheduleReplica } from './schedule-replica';
import { ScheduleConsumer } from './schedule.consumer';

@Global()
@Module({
  controllers: [ScheduleConsumer],
  providers: [ScheduleReplica, ...contribute(replicaStorage)],
  exports: [ScheduleReplica],
})
export class ReplicaModule {}
