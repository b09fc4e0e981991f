import { Injectable } from '@nestjs/common';
import { type EntityManager, LessThan } from 'typeorm';
import { Clock } from '#platform/clock';
import { Database } from '#platform/storage/database';
import { insertIfAbsent } from '#platform/storage/insert-rows';
import { deliveries, type Delivery } from './delivery-tables';

export const MAX_DELIVERIES_KEPT = 5000;

export type DeliveryKey = Pick<Delivery, 'userId' | 'id'>;
export type Progress = Pick<Delivery, 'status' | 'attempts' | 'error'>;

/** Each user's latest deliveries. It is also how a reminder that arrives twice is sent once. */
@Injectable()
export class DeliveryLog {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  newest(userId: number, limit: number): Promise<Delivery[]> {
    const order = { createdAt: 'DESC', channelId: 'ASC', id: 'ASC' } as const;
    return this.database.use((manager) =>
      manager.find(deliveries, { where: { userId }, order, take: limit }),
    );
  }

  find({ userId, id }: DeliveryKey): Promise<Delivery | null> {
    return this.database.use((manager) => manager.findOneBy(deliveries, { userId, id }));
  }

  /** An entry that is there already stays as it is. */
  async add(manager: EntityManager, entry: Delivery): Promise<void> {
    await insertIfAbsent(manager, deliveries, entry);
  }

  /** An entry that has ended stays as it is. */
  async advance({ userId, id }: DeliveryKey, progress: Partial<Progress>): Promise<void> {
    const changes = { ...progress, updatedAt: this.clock.now().getTime() };
    await this.database.use((manager) =>
      manager.update(deliveries, { userId, id, status: 'pending' }, changes),
    );
  }

  /** Ends the retries of a reminder that the user has dealt with, for its firings before a time. */
  async callOff(userId: number, reminderId: number, error: string, before: number): Promise<void> {
    const underWay = {
      userId,
      reminderId,
      status: 'pending',
      createdAt: LessThan(before),
    } as const;
    const changes = { status: 'failed', error, updatedAt: this.clock.now().getTime() } as const;
    await this.database.use((manager) => manager.update(deliveries, underWay, changes));
  }

  async dropOldest(manager: EntityManager, userId: number): Promise<void> {
    const [lastKept] = await manager.find(deliveries, {
      select: { createdAt: true },
      where: { userId },
      order: { createdAt: 'DESC' },
      skip: MAX_DELIVERIES_KEPT - 1,
      take: 1,
    });
    if (!lastKept) return;
    await manager.delete(deliveries, { userId, createdAt: LessThan(lastKept.createdAt) });
  }
}
