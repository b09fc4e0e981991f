import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Refusal } from '#contracts/refusal';
import { Cache } from '#platform/cache/cache';
import { LocalCache } from '#platform/cache/local-cache';
import { setting, Settings } from '#platform/settings';
import { digest } from '../http/caller';

const MINUTE_MS = 60_000;
/** A whole campus can be behind one address. */
const ACCOUNT_REQUESTS_PER_ADDRESS = 120;
const PASSWORD_TRIES = 10;
const PASSWORD_WINDOW_MS = 5 * MINUTE_MS;

/** Counters that all gateways share. While the cache is away, each gateway counts by itself. */
@Injectable()
export class RateLimits {
  private readonly requestsPerMinute: number;
  private readonly ownCounts = new LocalCache();

  constructor(
    private readonly cache: Cache,
    settings: Settings,
  ) {
    this.requestsPerMinute = settings.read({
      RATE_LIMIT_PER_MINUTE: setting.integer(0).default(600),
    }).RATE_LIMIT_PER_MINUTE;
  }

  countRequest(response: Response, userId: number): Promise<void> {
    return this.count(response, `rate:user:${userId}`, this.requestsPerMinute, MINUTE_MS);
  }

  /** For registering and signing in, where there is no user yet. */
  countAddress(response: Response): Promise<void> {
    return this.count(
      response,
      `rate:address:${response.req.ip ?? ''}`,
      ACCOUNT_REQUESTS_PER_ADDRESS,
      MINUTE_MS,
    );
  }

  /** Limits the guesses at one account's password. A right one starts the count again. */
  async guardPassword<Result>(
    response: Response,
    username: string,
    check: () => Promise<Result>,
  ): Promise<Result> {
    const key = `rate:password:${digest(username.toLowerCase())}`;
    await this.count(response, key, PASSWORD_TRIES, PASSWORD_WINDOW_MS);
    const result = await check();
    await Promise.all([this.cache.delete(key), this.ownCounts.delete(key)]);
    return result;
  }

  private async count(
    response: Response,
    key: string,
    limit: number,
    windowMs: number,
  ): Promise<void> {
    if (this.requestsPerMinute === 0) return;
    const counted =
      (await this.cache.increment(key, windowMs)) ??
      (await this.ownCounts.increment(key, windowMs));
    if (counted.count <= limit) return;
    const seconds = Math.max(1, Math.ceil(counted.resetsInMs / 1000));
    response.setHeader('Retry-After', seconds);
    throw new Refusal('rate-limited', `Too many requests. Try again in ${seconds} s.`);
  }
}
