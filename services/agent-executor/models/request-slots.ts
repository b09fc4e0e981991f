import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger } from '@nestjs/common';
import { range } from '#collections';
import { Leases } from '#platform/leases/leases';
import { setting, Settings } from '#platform/settings';

const MAX_SLOTS = 500;
/** How soon a slot that another executor gave up is noticed. */
const POLL_MS = 100;
const RENEWALS_PER_LEASE = 3;

/**
 * Limits the requests that are open at the provider. More executors add no capacity there, so a
 * slot is a lease that they all compete for, and one that dies gives its slots back.
 */
@Injectable()
export class RequestSlots {
  private readonly logger = new Logger(RequestSlots.name);
  private readonly names: string[];
  private readonly held = new Set<string>();
  private readonly line: symbol[] = [];
  private readonly lineMoves = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly leases: Leases,
    settings: Settings,
  ) {
    const { MODEL_MAX_REQUESTS } = settings.read({
      MODEL_MAX_REQUESTS: setting.integer(0, MAX_SLOTS).default(0),
    });
    this.names = range(1, MODEL_MAX_REQUESTS).map((number) => `model-request-${number}`);
  }

  async use<Result>(signal: AbortSignal, request: () => Promise<Result>): Promise<Result> {
    if (this.names.length === 0) return request();

    const name = await this.waitInLine(signal);
    const warn = (error: unknown): void => this.logger.warn('A slot was left to its lease', error);
    const renewal = setInterval(
      () => void this.leases.acquire(name).catch(warn),
      this.leases.durationMs / RENEWALS_PER_LEASE,
    );
    try {
      return await request();
    } finally {
      clearInterval(renewal);
      await this.leases.release(name).catch(warn);
      this.held.delete(name);
    }
  }

  private async waitInLine(signal: AbortSignal): Promise<string> {
    const ticket = Symbol();
    this.line.push(ticket);
    try {
      while (this.line[0] !== ticket) await once(this.lineMoves, 'moved', { signal });
      for (;;) {
        const name = await this.takeFreeSlot();
        if (name) return name;
        await sleep(POLL_MS, undefined, { signal });
      }
    } finally {
      this.line.splice(this.line.indexOf(ticket), 1);
      this.lineMoves.emit('moved');
    }
  }

  private async takeFreeSlot(): Promise<string | undefined> {
    for (const name of this.names) {
      if (this.held.has(name) || !(await this.leases.acquire(name))) continue;
      this.held.add(name);
      return name;
    }
    return undefined;
  }
}
