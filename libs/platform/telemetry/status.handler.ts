import { Injectable } from '@nestjs/common';
import type { OutputOf } from '#contracts/call';
import { ReadStatus } from '#contracts/operations';
import { Bus } from '../bus/bus';
import { Outbox } from '../bus/outbox';
import { Answers } from '../calls/answers';
import { consumerGroupOf, Identity } from '../identity';
import { Jobs } from '../leases/jobs';
import { watchBacklog } from './metrics';

/** The backlog of a service. Every replica gives the same figures, since they come from the stores. */
@Injectable()
export class StatusHandler {
  constructor(
    private readonly jobs: Jobs,
    private readonly outbox: Outbox,
    private readonly bus: Bus,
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
}
