import { Injectable } from '@nestjs/common';
import {
  type EntityManager,
  type FindOneOptions,
  LessThan,
  LessThanOrEqual,
  MoreThan,
} from 'typeorm';
import type { Actor } from '#contracts/envelope';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { changesBetween, summaryOf } from '#domain/history/changes';
import type { Schedule } from '#domain/schedule';
import type { Commit } from '#platform/event-store/commit';
import { Database } from '#platform/storage/database';
import { insertRows } from '#platform/storage/insert-rows';
import { Schedules } from '../stream/schedules';
import { type StepRow, stepRows } from './history-tables';

const MAX_CHANGES_KEPT = 50;
const ACTORS_WHO_UNDO: readonly Actor[] = ['user', 'agent'];

async function recordStep(
  manager: EntityManager,
  { userId, events, envelopes, before, after }: Commit<Schedule, ScheduleEvent>,
): Promise<void> {
  const [[event], [first]] = [events, envelopes];
  if (!event || !first) return;
  const reversal = event.type === 'StepUndone' || event.type === 'StepRedone' ? event : undefined;
  const changes = changesBetween(before, after);
  const canBeUndone = !reversal && changes.length > 0 && ACTORS_WHO_UNDO.includes(first.actor);

  await insertRows(manager, stepRows, [
    {
      userId,
      id: first.streamseq,
      lastVersion: first.commandend,
      time: Date.parse(first.time),
      actor: first.actor,
      command: first.commandname,
      summary: summaryOf(changes),
      changes: changes.slice(0, MAX_CHANGES_KEPT),
      changeCount: changes.length,
      reverses: reversal?.stepId ?? null,
      status: canBeUndone ? 'applied' : 'fixed',
      statusVersion: first.streamseq,
    },
  ]);
  if (!reversal) return;
  const status = reversal.type === 'StepUndone' ? 'undone' : 'applied';
  const reversed = { userId, id: reversal.stepId };
  await manager.update(stepRows, reversed, { status, statusVersion: first.streamseq });
}

/** The history of each schedule: a projection of its stream, one row per command. */
@Injectable()
export class Steps {
  constructor(
    private readonly database: Database,
    schedules: Schedules,
  ) {
    schedules.streams.addReadModel({
      name: 'history',
      project: recordStep,
      clear: (manager, { userId }) => manager.delete(stepRows, { userId }),
    });
  }

  find(userId: number, id: number): Promise<StepRow | null> {
    return this.first({ where: { userId, id } });
  }

  /** Newest first. */
  page(userId: number, limit: number, before = Number.MAX_SAFE_INTEGER): Promise<StepRow[]> {
    const where = { userId, id: LessThan(before) };
    return this.database.use((manager) =>
      manager.find(stepRows, { where, order: { id: 'DESC' }, take: limit }),
    );
  }

  /** By position, since clocks differ between replicas, and an import brings older times. */
  lastAt(userId: number, time: Date): Promise<StepRow | null> {
    const where = { userId, time: LessThanOrEqual(time.getTime()) };
    return this.first({ where, order: { id: 'DESC' } });
  }

  nextToUndo(userId: number): Promise<StepRow | null> {
    return this.latestWith(userId, 'applied');
  }

  /** As in an editor, a new step ends the chance to redo those undone before it. */
  async nextToRedo(userId: number): Promise<StepRow | null> {
    const undone = await this.latestWith(userId, 'undone');
    if (!undone) return null;
    const since = MoreThan(undone.statusVersion);
    const where = { userId, status: 'applied', statusVersion: since, id: since } as const;
    return (await this.first({ where })) ? null : undone;
  }

  private latestWith(userId: number, status: StepRow['status']): Promise<StepRow | null> {
    return this.first({ where: { userId, status }, order: { statusVersion: 'DESC' } });
  }

  private first(options: FindOneOptions<StepRow>): Promise<StepRow | null> {
    return this.database.use((manager) => manager.findOne(stepRows, options));
  }
}
