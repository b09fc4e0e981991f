import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { type EntityManager, LessThanOrEqual } from 'typeorm';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { scheduleFold } from '#domain/evolve';
import type { StepStates } from '#domain/history/reverse-step';
import type { Schedule } from '#domain/schedule';
import type { Commit } from '#platform/event-store/commit';
import { packState, unpackState } from '#platform/event-store/packed-state';
import type { Folded } from '#platform/event-store/stream-reader';
import { afterCommit, Database } from '#platform/storage/database';
import { Schedules } from '../stream/schedules';
import { checkpointRows, type StepRow } from './history-tables';
import { Steps } from './steps';

const EVENTS_PER_CHECKPOINT = 500;
const MAX_RECENT_STEPS = 200;
/** A stream opens with its default term, and nothing can be shown without one. */
const OPENED_VERSION = 1;

const { initial, snapshotLayout: layout } = scheduleFold;

const keyOf = (userId: number, stepId: number): string => `${userId} ${stepId}`;

async function checkpointIfDue(
  manager: EntityManager,
  { userId, envelopes, after }: Commit<Schedule, ScheduleEvent>,
): Promise<void> {
  const due = envelopes.find(({ streamseq }) => streamseq % EVENTS_PER_CHECKPOINT === 0);
  if (!due) return;
  const state = await packState(after);
  await manager.insert(checkpointRows, { userId, version: due.commandend, layout, state });
}

/** Earlier states of a schedule, folded from the nearest checkpoint however long the stream is. */
@Injectable()
export class PastSchedules {
  /** What is undone has mostly just been done, and then nothing need be read or folded. */
  private readonly recent = new LRUCache<string, StepStates>({ max: MAX_RECENT_STEPS });

  constructor(
    private readonly database: Database,
    private readonly schedules: Schedules,
    private readonly steps: Steps,
  ) {
    schedules.streams.addReadModel({
      name: 'checkpoints',
      project: checkpointIfDue,
      clear: (manager, { userId }) => manager.delete(checkpointRows, { userId }),
    });
    schedules.streams.addProjection((manager, { userId, envelopes: [first], before, after }) => {
      const key = keyOf(userId, first?.streamseq ?? 0);
      afterCommit(manager, () => this.recent.set(key, { before, after }));
      return Promise.resolve();
    });
  }

  async atTime(userId: number, time: Date): Promise<Schedule> {
    const step = await this.steps.lastAt(userId, time);
    return (await this.atVersion(userId, step?.lastVersion ?? OPENED_VERSION)).state;
  }

  async around({ userId, id, lastVersion }: StepRow): Promise<StepStates> {
    const recent = this.recent.get(keyOf(userId, id));
    if (recent) return recent;
    const before = await this.atVersion(userId, id - 1);
    const after = await this.foldOn(userId, before, lastVersion);
    const states = { before: before.state, after: after.state };
    this.recent.set(keyOf(userId, id), states);
    return states;
  }

  private async atVersion(userId: number, version: number): Promise<Folded<Schedule>> {
    const where = { userId, layout, version: LessThanOrEqual(version) };
    const checkpoint = await this.database.use((manager) =>
      manager.findOne(checkpointRows, { where, order: { version: 'DESC' } }),
    );
    const state = checkpoint ? ((await unpackState(checkpoint.state)) as Schedule) : initial;
    return this.foldOn(
      userId,
      { state, version: checkpoint?.version ?? 0, erased: false },
      version,
    );
  }

  private foldOn(
    userId: number,
    start: Folded<Schedule>,
    version: number,
  ): Promise<Folded<Schedule>> {
    const { streams } = this.schedules;
    return streams.reader.advanceTo(streams.streamId(userId), start, version);
  }
}
