import { z } from 'zod';
import type { KafkaOptions } from '../bus/kafka-bus';
import type { RedisOptions } from '../redis';
import { setting, type Settings } from '../settings';
import type { MysqlOptions } from '../storage/mysql-database';

const NAME_PREFIX = z
  .string()
  .regex(/^[\w.-]*$/)
  .default('');

export function mysqlOptionsOf(settings: Settings): MysqlOptions {
  const given = settings.read({
    DATABASE_URL: z.url({ protocol: /^mysql$/ }),
    DATABASE_POOL_SIZE: setting.integer(2).default(10),
    DATABASE_TLS: setting.flag().default(false),
  });
  return { url: given.DATABASE_URL, poolSize: given.DATABASE_POOL_SIZE, tls: given.DATABASE_TLS };
}

function saslOf(settings: Settings): KafkaOptions['sasl'] {
  const { KAFKA_SASL_MECHANISM: mechanism } = settings.read({
    KAFKA_SASL_MECHANISM: z.enum(['plain', 'scram-sha-256', 'scram-sha-512']).optional(),
  });
  if (!mechanism) return undefined;
  const given = settings.read({ KAFKA_SASL_USERNAME: z.string(), KAFKA_SASL_PASSWORD: z.string() });
  return { mechanism, username: given.KAFKA_SASL_USERNAME, password: given.KAFKA_SASL_PASSWORD };
}

export function kafkaOptionsOf(settings: Settings): KafkaOptions {
  const given = settings.read({
    KAFKA_BROKERS: setting.list(),
    KAFKA_PARTITIONS: setting.integer(1).default(12),
    /** -1 leaves it to the broker. */
    KAFKA_REPLICATION_FACTOR: setting.integer(-1).default(-1),
    KAFKA_TLS: setting.flag().default(false),
    NAME_PREFIX,
  });
  return {
    brokers: given.KAFKA_BROKERS,
    prefix: given.NAME_PREFIX,
    partitions: given.KAFKA_PARTITIONS,
    replicationFactor: given.KAFKA_REPLICATION_FACTOR,
    tls: given.KAFKA_TLS,
    sasl: saslOf(settings),
  };
}

export function redisOptionsOf(settings: Settings): RedisOptions {
  const given = settings.read({ REDIS_URL: z.url({ protocol: /^rediss?$/ }), NAME_PREFIX });
  return { url: given.REDIS_URL, prefix: `${given.NAME_PREFIX}termwise:` };
}
