import { Controller } from '@nestjs/common';
import { conversationCatalog } from '#contracts/conversation/events';
import type { Envelope } from '#contracts/envelope';
import { Topics } from '#contracts/topics';
import { Consumes } from '#platform/bus/consumes';
import { CompactionJobs } from './compaction-jobs';

@Controller()
export class BudgetConsumer {
  constructor(private readonly jobs: CompactionJobs) {}

  @Consumes(Topics.budgetExceeded)
  async onBudgetExceeded(envelope: Envelope): Promise<void> {
    const event = conversationCatalog.decode(envelope);
    if (event.type !== 'BudgetExceeded') return;
    await this.jobs.enqueue({ ...event, userId: envelope.userid, requestSeq: envelope.streamseq });
  }
}
