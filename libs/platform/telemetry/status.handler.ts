import { Injectable } from '@nestjs/common';
import type { OutputOf } from '#contracts/call';
import { FindFaults, ReadStatus, type ServiceFault } from '#contracts/operations';
import { Bus } from '../bus/bus';
import { Outbox } from '../bus/outbox';
import { Answers } from '../calls/answers';
import { consumerGroupOf, Identity } from '../identity';
import { Jobs } from '../leases/jobs';
import { WriteCheck } from '../storage/write-check';
import { watchBacklog } from './metrics';

const MAX_OUTBOX_AGE_MS = 60_000;

/** The backlog and faults of a service. They come from the stores, so every replica gives the same. */
@Injectable()
export class StatusHandler {
  constructor(
    private readonly jobs: Jobs,
    private readonly outbox: Outbox,
    private readonly bus: Bus,
    private readonly writeCheck: WriteCheck,
    private readonly identity: Identity,
  ) {
    watchBacklog(identity.service, () => this.read());
  }

  @Answers(ReadStatus)
  async read(): Promise<OutputOf<typeof ReadStatus>> {
    return {
      queues: await this.jobs.status(),
      outbox_age_ms: await this.outbox.ageMs(),
      consumer_lag: await this.bus.lagOf(consumerGroupOf(this.identity.service)).catch(() => null),
    };
  }

  @Answers(FindFaults)
  async findFaults(): Promise<ServiceFault[]> {
    if (!(await this.writeCheck.passes())) return ['storage-cannot-write'];
    return (await this.outbox.ageMs()) > MAX_OUTBOX_AGE_MS ? ['outbox-stalled'] : [];
  }
}
