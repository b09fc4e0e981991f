// One attempt at each server, where the services themselves would wait or carry on without it.
// A probe changes nothing, and throws the driver's own error.
import { Redis } from 'ioredis';
import { Kafka, logLevel } from 'kafkajs';
import Libsql from 'libsql';
import { createConnection } from 'mysql2/promise';
import { clientConfig, type KafkaOptions } from '../bus/kafka-bus';
import { stopIdleTimerSpin } from '../bus/kafka-idle-timer';
import type { RedisOptions } from '../redis';
import type { MysqlOptions } from '../storage/mysql-database';

const TIMEOUT_MS = 5000;

export function probeSqlite(path: string): void {
  const database = new Libsql(path);
  try {
    database.exec(`PRAGMA busy_timeout = ${TIMEOUT_MS}`);
    const [[verdict]] = database.prepare('PRAGMA quick_check(1)').raw().all([]) as [[string]];
    if (verdict !== 'ok') throw new Error(verdict);
  } finally {
    database.close();
  }
}

export async function probeMysql({ url, tls }: MysqlOptions): Promise<string> {
  const connection = await createConnection({
    uri: url,
    ssl: tls ? { rejectUnauthorized: true, verifyIdentity: true } : undefined,
    connectTimeout: TIMEOUT_MS,
  });
  try {
    const sql = 'SELECT VERSION() AS version, DATABASE() AS name';
    const [rows] = await connection.query({ sql, timeout: TIMEOUT_MS });
    const [{ version, name }] = rows as [{ version: string; name: string | null }];
    if (name === null) throw new Error('The URL names no database');
    return `MySQL ${version}, database ${name}`;
  } finally {
    connection.destroy();
  }
}

export async function probeKafka(options: KafkaOptions): Promise<string> {
  stopIdleTimerSpin();
  const admin = new Kafka({
    ...clientConfig(options),
    requestTimeout: TIMEOUT_MS,
    // Each try goes to the next broker in the list.
    retry: { retries: options.brokers.length - 1 },
    logLevel: logLevel.NOTHING,
  }).admin();
  try {
    await admin.connect();
    // This goes to the addresses that the brokers advertise, which may not be those given.
    await admin.listGroups();
    const { brokers } = await admin.describeCluster();
    return `Kafka at ${brokers.map(({ host, port }) => `${host}:${port}`).join(', ')}`;
  } finally {
    await admin.disconnect();
  }
}

export async function probeRedis({ url }: RedisOptions): Promise<string> {
  const redis = new Redis(url, {
    connectTimeout: TIMEOUT_MS,
    commandTimeout: TIMEOUT_MS,
    retryStrategy: () => null,
  });
  // A command fails only with "Connection is closed"; the event has the reason.
  let reason: unknown;
  redis.on('error', (error) => (reason ??= error));
  try {
    await redis.ping();
    return `Redis at ${new URL(url).host}`;
  } catch (error) {
    throw reason ?? error;
  } finally {
    redis.disconnect();
  }
}
