import { Controller } from '@nestjs/common';
import type { Envelope } from '#contracts/envelope';
import { Topics } from '#contracts/topics';
import { Consumes } from '#platform/bus/consumes';
import { ScheduleReplica } from './schedule-replica';

@Controller()
export class ScheduleConsumer {
  constructor(private readonly replica: ScheduleReplica) {}

  @Consumes(Topics.schedule)
  onScheduleEvent(envelope: Envelope): Promise<void> {
    return this.replica.receive(envelope);
  }
}
