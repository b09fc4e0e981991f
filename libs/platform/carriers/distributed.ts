import { z } from 'zod';
import { KafkaBus } from '../bus/kafka-bus';
import { RedisCache } from '../cache/redis-cache';
import { HttpCalls } from '../calls/http-calls';
import type { InternalServer } from '../internal-server';
import { setting, type Settings } from '../settings';
import { RedisSignals } from '../signals/redis-signals';
import { MysqlDatabase } from '../storage/mysql-database';
import { type Carriers, tablePrefixOf } from './carriers';

const distributedSettings = {
  DATABASE_URL: z.url({ protocol: /^mysql$/ }),
  DATABASE_POOL_SIZE: setting.integer(2).default(10),
  KAFKA_BROKERS: setting.list(),
  KAFKA_PARTITIONS: setting.integer(1).default(12),
  /** -1 leaves it to the broker. */
  KAFKA_REPLICATION_FACTOR: setting.integer(-1).default(-1),
  REDIS_URL: z.url({ protocol: /^rediss?$/ }),
  NAME_PREFIX: z
    .string()
    .regex(/^[\w.-]*$/)
    .default(''),
  INTERNAL_SECRET: setting.secret(),
  GATEWAY_URL: setting.httpUrl().default('http://gateway:9090'),
  SCHEDULE_URL: setting.httpUrl().default('http://schedule:9090'),
  AGENT_EXECUTOR_URL: setting.httpUrl().default('http://agent-executor:9090'),
  COMPACTION_URL: setting.httpUrl().default('http://compaction:9090'),
};

export async function distributedCarriers(
  settings: Settings,
  server: InternalServer,
): Promise<Carriers> {
  const given = settings.read(distributedSettings);
  const mysql = { url: given.DATABASE_URL, poolSize: given.DATABASE_POOL_SIZE };
  const redis = { url: given.REDIS_URL, prefix: `${given.NAME_PREFIX}termwise:` };
  return {
    databaseOf: (service) => new MysqlDatabase(mysql, tablePrefixOf(service)),
    bus: await KafkaBus.connect({
      brokers: given.KAFKA_BROKERS,
      prefix: given.NAME_PREFIX,
      partitions: given.KAFKA_PARTITIONS,
      replicationFactor: given.KAFKA_REPLICATION_FACTOR,
    }),
    calls: new HttpCalls(server, {
      secret: given.INTERNAL_SECRET,
      urls: {
        gateway: given.GATEWAY_URL,
        schedule: given.SCHEDULE_URL,
        'agent-executor': given.AGENT_EXECUTOR_URL,
        compaction: given.COMPACTION_URL,
      },
    }),
    signals: await RedisSignals.connect(redis),
    cache: await RedisCache.connect(redis),
  };
}
