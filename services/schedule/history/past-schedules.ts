import { Injectable } from '@nestjs/common';
import { type EntityManager, LessThanOrEqual } from 'typeorm';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { afterEvents, scheduleFold } from '#domain/evolve';
import type { StepStates } from '#domain/history/reverse-step';
import type { Schedule } from '#domain/schedule';
import { EVENTS_PER_PAGE } from '#platform/event-store/event-store';
import type { Commit } from '#platform/event-store/commit';
import { Database } from '#platform/storage/database';
import { Schedules } from '../stream/schedules';
import { checkpointRows, type StepRow } from './history-tables';
import { Steps } from './steps';

const EVENTS_PER_CHECKPOINT = 500;
/** A stream opens with its default term, and nothing can be shown without one. */
const OPENED_VERSION = 1;

const { catalog, initial, snapshotLayout: layout } = scheduleFold;

interface Versioned {
  state: Schedule;
  version: number;
}

async function checkpointIfDue(
  manager: EntityManager,
  { userId, envelopes, after }: Commit<Schedule, ScheduleEvent>,
): Promise<void> {
  const due = envelopes.find(({ streamseq }) => streamseq % EVENTS_PER_CHECKPOINT === 0);
  if (!due) return;
  await manager.insert(checkpointRows, { userId, version: due.commandend, layout, state: after });
}

/** Earlier states of a schedule, folded from the nearest checkpoint however long the stream is. */
@Injectable()
export class PastSchedules {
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
  }

  async atTime(userId: number, time: Date): Promise<Schedule> {
    const step = await this.steps.lastAt(userId, time);
    return (await this.atVersion(userId, step?.lastVersion ?? OPENED_VERSION)).state;
  }

  async around({ userId, id, lastVersion }: StepRow): Promise<StepStates> {
    const before = await this.atVersion(userId, id - 1);
    const after = await this.foldOn(userId, before, lastVersion);
    return { before: before.state, after: after.state };
  }

  private async atVersion(userId: number, version: number): Promise<Versioned> {
    const where = { userId, layout, version: LessThanOrEqual(version) };
    const checkpoint = await this.database.use((manager) =>
      manager.findOne(checkpointRows, { where, order: { version: 'DESC' } }),
    );
    return this.foldOn(userId, checkpoint ?? { state: initial, version: 0 }, version);
  }

  private async foldOn(userId: number, start: Versioned, version: number): Promise<Versioned> {
    let { state } = start;
    for (let after = start.version; after < version; after += EVENTS_PER_PAGE) {
      const count = Math.min(EVENTS_PER_PAGE, version - after);
      const page = await this.schedules.streams.read(userId, after, count);
      const events = page.map((envelope) => catalog.decode(envelope));
      state = afterEvents(state, events);
    }
    return { state, version };
  }
}
