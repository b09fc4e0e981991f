import { Global, Injectable, Module } from '@nestjs/common';
import { IANAZone } from 'luxon';
import { z } from 'zod';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { CarryOut, type ScheduleCommand } from '#contracts/schedule/commands';
import {
  ReadScheduleEvents,
  redacted,
  type ScheduleEvent,
  withoutChatWords,
} from '#contracts/schedule/events';
import type { DisplacedItem } from '#contracts/schedule/placement';
import { Topics } from '#contracts/topics';
import { decisionOf } from '#domain/decider';
import { afterEvents, scheduleFold } from '#domain/evolve';
import { clearSignUp } from '#domain/history/transition';
import { displacedBy } from '#domain/placements/displacement';
import type { Schedule } from '#domain/schedule';
import { NEW_STUDENT_SETTINGS } from '#domain/study-settings';
import { defaultTerm } from '#domain/terms/default-term';
import { Answers } from '#platform/calls/answers';
import { StreamFactory } from '#platform/event-store/stream-factory';
import type { Folded } from '#platform/event-store/stream-reader';
import { type Decide, ownCommand, type Streams } from '#platform/event-store/streams';
import { Settings } from '#platform/settings';
import { TaskPool } from './task-pool';

const scheduleSettings = {
  DEFAULT_TIME_ZONE: z
    .string()
    .refine((zone) => IANAZone.isValidZone(zone), 'must be an IANA zone such as Europe/London')
    .default('Asia/Shanghai'),
};

export interface Outcome {
  before: Schedule;
  after: Schedule;
  now: Date;
  displaced: DisplacedItem[];
}

function withStepShifted(event: ScheduleEvent, { offset }: { offset: number }): ScheduleEvent {
  return 'stepId' in event ? { ...event, stepId: event.stepId + offset } : event;
}

/** Each user's schedule stream. The first touch records the default term, which depends on that day. */
@Injectable()
export class Schedules {
  readonly streams: Streams<Schedule, ScheduleEvent>;
  private readonly defaultTimeZone: string;

  constructor(
    private readonly tasks: TaskPool,
    factory: StreamFactory,
    settings: Settings,
  ) {
    this.streams = factory.open({
      ...scheduleFold,
      name: 'schedule',
      topicOf: () => Topics.schedule,
      redacted,
      portability: {
        republish: true,
        clear: clearSignUp,
        migrating: withoutChatWords,
        reown: withStepShifted,
        faultsOf: (schedule, userId) => tasks.run('faultsOfImport', { userId }, schedule),
      },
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
    return this.streams.execute(context.userId, context, async (schedule, at) => {
      const { events, result } = await decide(schedule, at);
      return {
        events: await this.tasks.run('withGoalsFollowing', context, schedule, events, at.now),
        result,
      };
    });
  }

  /** A dry run gives the same result, and stores nothing. */
  async executeOrTry<Result>(
    context: CommandContext,
    { dry_run }: { dry_run?: boolean | undefined },
    decide: Decide<Schedule, ScheduleEvent, Result>,
  ): Promise<Result> {
    if (!dry_run) return this.execute(context, decide);
    const { state, version } = await this.load(context.userId);
    return (await decide(state, { now: this.streams.dependencies.clock.now(), version })).result;
  }

  /** Carries out a request's commands as one step. If `reply` throws, nothing is stored. */
  carryOut<Reply = undefined>(
    context: CommandContext,
    commandsFor: (schedule: Schedule) => ScheduleCommand[],
    reply?: (outcome: Outcome) => Reply,
  ): Promise<Reply> {
    return this.execute(context, async (before, { now }) => {
      const events = await this.tasks.run('decideAll', context, before, commandsFor(before), now);
      const result = reply?.({
        before,
        after: afterEvents(before, events),
        now,
        displaced: displacedBy(before, events),
      });
      return { events, result: result as Reply };
    });
  }

  @Answers(CarryOut)
  carryOutGiven(
    { commands }: InputOf<typeof CarryOut>,
    context: CommandContext,
  ): Promise<undefined> {
    return this.carryOut(context, () => commands);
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
        decisionOf(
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

@Global()
@Module({ providers: [Schedules, TaskPool], exports: [Schedules, TaskPool] })
export class StreamModule {}
