import { Injectable } from '@nestjs/common';
import { SERVICE_NAMES } from '#contracts/call';
import { ClearModel } from '#contracts/conversation/model-setup';
import { EraseUserData } from '#contracts/operations';
import { Bus } from '#platform/bus/bus';
import { Calls, onBehalfOf } from '#platform/calls/calls';
import type { JobQueue } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { Database } from '#platform/storage/database';
import { ErasedUsers } from '#platform/user-data/erased-users';
import { Accounts } from '../accounts/accounts';

const SECOND_SWEEP_AFTER_MS = 120_000;
const MAX_ATTEMPTS = 1000;

/**
 * Erases a user from every service, at once and again by a durable job. The job catches what work
 * under way wrote late, and finishes an erasure that a crash or an absent service cut short.
 */
@Injectable()
export class Erasures {
  private readonly queue: JobQueue<{ erasedId: number }>;

  constructor(
    private readonly accounts: Accounts,
    private readonly database: Database,
    private readonly erasedUsers: ErasedUsers,
    private readonly calls: Calls,
    private readonly bus: Bus,
    jobs: Jobs,
  ) {
    this.queue = jobs.queue('erasures');
    jobs.work(this.queue, {
      slots: 1,
      maxAttempts: MAX_ATTEMPTS,
      run: ({ payload }) => this.sweep(payload.erasedId),
    });
  }

  async erase(userId: number): Promise<void> {
    // The model's key is the administrators', and leaves with the last of them.
    const adminIds = await this.accounts.adminIds();
    if (adminIds.length === 1 && adminIds[0] === userId) {
      await this.calls.send(ClearModel, {}, onBehalfOf(userId));
    }
    await this.database.transaction(async (manager) => {
      await this.accounts.remove(manager, userId);
      await this.erasedUsers.add(manager, userId);
      // The job is nobody's, or the first sweep would take it along.
      await this.queue.add(manager, {
        id: String(userId),
        userId: 0,
        payload: { erasedId: userId },
        delayMs: SECOND_SWEEP_AFTER_MS,
      });
    });
    await this.sweep(userId);
  }

  private async sweep(userId: number): Promise<void> {
    const caller = onBehalfOf(userId);
    await Promise.all(
      SERVICE_NAMES.map((service) => this.calls.send({ ...EraseUserData, service }, {}, caller)),
    );
    await this.bus.forget(String(userId));
  }
}
