import { Injectable } from '@nestjs/common';
import { GetAgenda } from '#contracts/schedule/agenda';
import { Topics } from '#contracts/topics';
import { briefCatalog, type BriefEvent } from '#contracts/upkeep/briefs';
import { decisionOf } from '#domain/decider';
import { todayOf } from '#domain/schedule';
import {
  deadlineWarning,
  evolveSent,
  isBriefDue,
  morningBrief,
  NOTHING_SENT,
  type Sent,
} from '#planning/upkeep/briefs';
import { Calls } from '#platform/calls/calls';
import { StreamFactory } from '#platform/event-store/stream-factory';
import { ownCommand, type Streams } from '#platform/event-store/streams';
import { PlannerPool } from '#platform/workers/planner-pool';
import { outlookView } from './outlook-view';
import type { Look } from './plan-watch';

/** A stream for each student, so that of two executors only one sends a day's message. */
@Injectable()
export class Briefs {
  private readonly streams: Streams<Sent, BriefEvent>;

  constructor(
    factory: StreamFactory,
    private readonly calls: Calls,
    private readonly planner: PlannerPool,
  ) {
    this.streams = factory.open({
      name: 'briefs',
      catalog: briefCatalog,
      initial: NOTHING_SENT,
      evolve: evolveSent,
      snapshotLayout: 1,
      topicOf: () => Topics.briefs,
    });
  }

  sendDue(userId: number, look: Look): Promise<undefined> {
    const { schedule, now } = look;
    const command = ownCommand(userId, 'SendBriefs', 'timer');
    return this.streams.execute(userId, command, async (sent) => {
      const outlook = await outlookView(look, this.planner, { userId });
      const events = deadlineWarning(schedule, now, outlook, sent);
      if (!isBriefDue(schedule, now, sent)) return decisionOf(events);

      // The schedule service's agenda, since only that has the to-dos.
      const today = todayOf(schedule, now);
      const { days } = await this.calls.send(GetAgenda, { from: today, to: today }, command);
      return decisionOf([...days.flatMap((day) => morningBrief(day, outlook)), ...events]);
    });
  }
}
