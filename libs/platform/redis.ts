import { once } from 'node:events';
import { Logger } from '@nestjs/common';
import { Redis } from 'ioredis';

const COMMAND_TIMEOUT_MS = 500;
const MAX_RECONNECT_DELAY_MS = 1000;

export interface RedisOptions {
  url: string;
  /** Keeps installations that share a server apart. */
  prefix: string;
}

/** A connection that fails fast while Redis is away, since nothing may wait on it. */
export async function connectRedis({ url }: RedisOptions): Promise<Redis> {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    enableAutoPipelining: true,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
    retryStrategy: (attempt) => Math.min(attempt * 100, MAX_RECONNECT_DELAY_MS),
  });
  let isReported = false;
  redis.on('ready', () => (isReported = false));
  redis.on('error', (error) => {
    if (!isReported)
      new Logger('Redis').warn('Redis is unreachable; carrying on without it', error);
    isReported = true;
  });
  await once(redis, 'ready').catch(() => undefined);
  return redis;
}
