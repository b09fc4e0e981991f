import { randomBytes } from 'node:crypto';
import type { Child } from './child';
import { type LocalKafkaOptions, startKafka } from './kafka';
import { startMysql } from './mysql';
import { startRedis } from './redis';

export interface Servers {
  settings: { DATABASE_URL: string; KAFKA_BROKERS: string; REDIS_URL: string };
  kafka: Child[];
  mysql: Child;
  redis: Child;
}

export interface ServerOptions {
  kafka?: LocalKafkaOptions;
  mysqlArgs?: string[];
  redisConfig?: (port: number) => string[];
}

/** Kafka, MySQL and Redis on free loopback ports, with their data in `folder`. */
export async function startServers(folder: string, options: ServerOptions = {}): Promise<Servers> {
  const password = randomBytes(16).toString('hex');
  const [kafka, mysql, redis] = await Promise.all([
    startKafka(folder, options.kafka),
    startMysql(folder, { password, args: options.mysqlArgs }),
    startRedis(folder, password, options.redisConfig),
  ]);
  return {
    settings: { DATABASE_URL: mysql.url, KAFKA_BROKERS: kafka.brokers, REDIS_URL: redis.url },
    kafka: kafka.children,
    mysql: mysql.child,
    redis: redis.child,
  };
}
