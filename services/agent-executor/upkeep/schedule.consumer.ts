import { Controller } from '@nestjs/common';
import type { Envelope } from '#contracts/envelope';
import { Topics } from '#contracts/topics';
import { Consumes } from '#platform/bus/consumes';
import { ScheduleReplica } from '../replica/schedule-replica';
import { UpkeepTimer } from './upkeep-timer';

@Controller()
export class ScheduleConsumer {
  constructor(
    private readonly replica: ScheduleReplica,
    private readonly timer: UpkeepTimer,
  ) {}

  @Consumes(Topics.schedule)
  async onScheduleEvent(envelope: Envelope): Promise<void> {
    await this.replica.receive(envelope);
    if (envelope.streamseq === envelope.commandend) await this.timer.noteChange(envelope.userid);
  }
}
