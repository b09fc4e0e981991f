import { KafkaBus } from '../bus/kafka-bus';
import { RedisCache } from '../cache/redis-cache';
import { type HttpCallOptions, HttpCalls } from '../calls/http-calls';
import type { InternalServer } from '../internal-server';
import { setting, type Settings } from '../settings';
import { RedisSignals } from '../signals/redis-signals';
import { MysqlDatabase } from '../storage/mysql-database';
import { waitFor } from '../wait-for';
import { type Carriers, tablePrefixOf } from './carriers';
import { kafkaOptionsOf, mysqlOptionsOf, redisOptionsOf } from './server-settings';

function callOptionsOf(settings: Settings): HttpCallOptions {
  const given = settings.read({
    INTERNAL_SECRET: setting.secret(),
    GATEWAY_URL: setting.httpUrl().default('http://gateway:9090'),
    SCHEDULE_URL: setting.httpUrl().default('http://schedule:9090'),
    AGENT_EXECUTOR_URL: setting.httpUrl().default('http://agent-executor:9090'),
    COMPACTION_URL: setting.httpUrl().default('http://compaction:9090'),
  });
  return {
    secret: given.INTERNAL_SECRET,
    urls: {
      gateway: given.GATEWAY_URL,
      schedule: given.SCHEDULE_URL,
      'agent-executor': given.AGENT_EXECUTOR_URL,
      compaction: given.COMPACTION_URL,
    },
  };
}

export async function distributedCarriers(
  settings: Settings,
  server: InternalServer,
): Promise<Carriers> {
  // All are read before anything connects, so that a bad setting is named at once.
  const [mysql, kafka, redis] = [
    mysqlOptionsOf(settings),
    kafkaOptionsOf(settings),
    redisOptionsOf(settings),
  ];
  return {
    databaseOf: (service) => new MysqlDatabase(mysql, tablePrefixOf(service)),
    calls: new HttpCalls(server, callOptionsOf(settings)),
    bus: await waitFor('KAFKA_BROKERS', () => KafkaBus.connect(kafka)),
    signals: await RedisSignals.connect(redis),
    cache: await RedisCache.connect(redis),
  };
}
