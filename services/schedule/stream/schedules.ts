import { Injectable } from '@nestjs/common';
import { IANAZone } from 'luxon';
import { z } from 'zod';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { ReadScheduleEvents, type ScheduleEvent } from '#contracts/schedule/events';
import { redacted } from '#contracts/schedule/redaction';
import { Topics } from '#contracts/topics';
import { happen } from '#domain/decider';
import { NEW_STUDENT_SETTINGS } from '#domain/goals/settings';
import { faultsOf } from '#domain/history/faults';
import type { Schedule } from '#domain/schedule';
import { scheduleFold } from '#domain/schedule-fold';
import { defaultTerm } from '#domain/terms/default-term';
import { Answers } from '#platform/calls/answers';
import { StreamFactory } from '#platform/event-store/stream-factory';
import type { Folded } from '#platform/event-store/stream-reader';
import { type Decide, ownCommand, type Streams } from '#platform/event-store/streams';
import { Settings } from '#platform/settings';

const scheduleSettings = {
  DEFAULT_TIME_ZONE: z
    .string()
    .refine((zone) => IANAZone.isValidZone(zone), 'must be an IANA zone such as Europe/London')
    .default('Asia/Shanghai'),
};

function withStepShifted(event: ScheduleEvent, { offset }: { offset: number }): ScheduleEvent {
  return 'stepId' in event ? { ...event, stepId: event.stepId + offset } : event;
}

/** Each user's schedule stream. The first touch records the default term, which depends on that day. */
@Injectable()
export class Schedules {
  readonly streams: Streams<Schedule, ScheduleEvent>;
  private readonly defaultTimeZone: string;

  constructor(factory: StreamFactory, settings: Settings) {
    this.streams = factory.open({
      ...scheduleFold,
      name: 'schedule',
      topicOf: () => Topics.schedule,
      redacted,
      portability: { republish: true, reown: withStepShifted, faultsOf },
    });
    this.defaultTimeZone = settings.read(scheduleSettings).DEFAULT_TIME_ZONE;
  }

  async of({ userId }: { userId: number }): Promise<Schedule> {
    return (await this.load(userId)).state;
  }

  async execute<Result>(
    context: CommandContext,
    decide: Decide<Schedule, ScheduleEvent, Result>,
  ): Promise<Result> {
    if (!this.streams.hasSeen(context.userId)) await this.load(context.userId);
    return this.streams.execute(context.userId, context, decide);
  }

  @Answers(ReadScheduleEvents)
  async readEvents(
    { after }: InputOf<typeof ReadScheduleEvents>,
    { userId }: CommandContext,
  ): Promise<OutputOf<typeof ReadScheduleEvents>> {
    const { version } = await this.load(userId);
    return { events: after < version ? await this.streams.read(userId, after) : [], version };
  }

  private async load(userId: number): Promise<Folded<Schedule>> {
    const folded = await this.streams.load(userId);
    if (folded.version > 0) return folded;

    await this.streams.execute(
      userId,
      ownCommand(userId, 'OpenSchedule'),
      (_schedule, { now, version }) =>
        happen(
          version > 0
            ? []
            : [
                { type: 'TermOpened', term: defaultTerm(now, this.defaultTimeZone) },
                { type: 'StudySettingsChanged', settings: NEW_STUDENT_SETTINGS },
              ],
        ),
    );
    return this.streams.load(userId);
  }
}
