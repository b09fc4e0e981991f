import { Controller } from '@nestjs/common';
import type { Envelope } from '#contracts/envelope';
import { Topics } from '#contracts/topics';
import { briefCatalog } from '#contracts/upkeep/briefs';
import { Consumes } from '#platform/bus/consumes';
import { Dispatcher } from './dispatcher';

const TYPES = { MorningBriefDue: 'brief.morning', DeadlineWarningDue: 'brief.deadline' } as const;

@Controller()
export class BriefsConsumer {
  constructor(private readonly dispatcher: Dispatcher) {}

  @Consumes(Topics.briefs)
  async onBrief(envelope: Envelope): Promise<void> {
    const { type, date, title, text } = briefCatalog.decode(envelope);
    await this.dispatcher.enqueue(envelope.userid, `${envelope.subject} ${type} ${date}`, {
      type: TYPES[type],
      title,
      body: text,
      reminder: null,
    });
  }
}
