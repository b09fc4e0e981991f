import type { Redis } from 'ioredis';
import { connectRedis, type RedisOptions } from '../redis';
import { Cache, type Count } from './cache';

const INCREMENT_SCRIPT = `
  local count = redis.call('INCR', KEYS[1])
  if count == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
  return { count, redis.call('PTTL', KEYS[1]) }`;

const whileAway = (): undefined => undefined;

export class RedisCache extends Cache {
  private constructor(
    private readonly redis: Redis,
    private readonly prefix: string,
  ) {
    super();
  }

  static async connect(options: RedisOptions): Promise<RedisCache> {
    return new RedisCache(await connectRedis(options), options.prefix);
  }

  async get(key: string): Promise<string | undefined> {
    return (await this.redis.get(this.prefix + key).catch(whileAway)) ?? undefined;
  }

  async set(key: string, value: string, lifetimeMs: number): Promise<void> {
    await this.redis.set(this.prefix + key, value, 'PX', lifetimeMs).catch(whileAway);
  }

  async delete(key: string): Promise<void> {
    await this.redis.del(this.prefix + key).catch(whileAway);
  }

  increment(key: string, windowMs: number): Promise<Count | undefined> {
    return this.redis.eval(INCREMENT_SCRIPT, 1, this.prefix + key, windowMs).then((reply) => {
      const [count, resetsInMs] = reply as [number, number];
      return { count, resetsInMs };
    }, whileAway);
  }

  close(): Promise<void> {
    this.redis.disconnect();
    return Promise.resolve();
  }
}
