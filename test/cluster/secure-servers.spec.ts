import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from '#test/support/eventually';
import { runCli, startProduct } from '#test/support/product';
import { query } from '#test/support/stack';
import { startServers } from '../../deploy/local/servers';

const folder = mkdtempSync(join(tmpdir(), 'termwise-tls-'));
const [key, certificate, both] = ['key.pem', 'certificate.pem', 'both.pem'].map((name) =>
  join(folder, name),
);

const kafkaWithSasl = ({ port, controllerPort }) => ({
  listeners: `CLIENT://127.0.0.1:${port},CONTROLLER://127.0.0.1:${controllerPort}`,
  'advertised.listeners': `CLIENT://localhost:${port}`,
  'listener.security.protocol.map': 'CONTROLLER:PLAINTEXT,CLIENT:SASL_SSL',
  'inter.broker.listener.name': 'CLIENT',
  'sasl.enabled.mechanisms': 'PLAIN',
  'sasl.mechanism.inter.broker.protocol': 'PLAIN',
  'listener.name.client.plain.sasl.jaas.config':
    'org.apache.kafka.common.security.plain.PlainLoginModule required username="termwise" password="right" user_termwise="right";',
  'ssl.keystore.type': 'PEM',
  'ssl.keystore.location': both,
  'ssl.truststore.type': 'PEM',
  'ssl.truststore.location': certificate,
});

let servers, settings, product;
beforeAll(async () => {
  const subject = [
    '-subj',
    '/CN=localhost',
    '-addext',
    'subjectAltName=DNS:localhost,IP:127.0.0.1',
  ];
  execFileSync(
    'openssl',
    [
      'req',
      '-x509',
      '-newkey',
      'rsa:2048',
      '-nodes',
      '-keyout',
      key,
      '-out',
      certificate,
      ...subject,
    ],
    { stdio: 'ignore' },
  );
  writeFileSync(both, readFileSync(key, 'utf8') + readFileSync(certificate, 'utf8'));
  servers = await startServers(folder, {
    kafka: { properties: kafkaWithSasl },
    mysqlArgs: [`--ssl-cert=${certificate}`, `--ssl-key=${key}`, '--require-secure-transport=ON'],
    redisConfig: (port) => [
      'port 0',
      `tls-port ${port}`,
      `tls-cert-file ${certificate}`,
      `tls-key-file ${key}`,
      'tls-auth-clients no',
    ],
  });
  settings = {
    NODE_EXTRA_CA_CERTS: certificate,
    DATABASE_URL: servers.settings.DATABASE_URL.replace('127.0.0.1', 'localhost').replace(
      /\?.*/,
      '',
    ),
    DATABASE_TLS: 'true',
    REDIS_URL: servers.settings.REDIS_URL.replace('redis:', 'rediss:'),
    KAFKA_BROKERS: servers.settings.KAFKA_BROKERS,
    KAFKA_TLS: 'true',
    KAFKA_SASL_MECHANISM: 'plain',
    KAFKA_SASL_USERNAME: 'termwise',
    KAFKA_SASL_PASSWORD: 'right',
  };
});
afterAll(async () => {
  await product?.stop();
  await Promise.all(
    [...servers.kafka, servers.mysql, servers.redis].map((server) => server.kill()),
  );
  rmSync(folder, { recursive: true });
});

it('starts before its database, and works over TLS and SASL', async () => {
  await servers.mysql.stop();
  const starting = startProduct({ ...settings, RATE_LIMIT_PER_MINUTE: '5' }, { cluster: true });
  await new Promise((resolve) => setTimeout(resolve, 8000));
  await servers.mysql.start();
  product = await starting;
  const student = await product.signUp();

  // The limit is counted in Redis; the replica is filled only through Kafka.
  const replies = await Promise.all(Array.from({ length: 6 }, () => student.ask('GET', '/term')));
  expect(replies.map(({ http }) => http).sort()).toEqual([200, 200, 200, 200, 200, 429]);
  await eventually(async () => {
    const database = { uri: settings.DATABASE_URL, ssl: { ca: readFileSync(certificate) } };
    expect(
      await query(database, 'SELECT version FROM agent_executor_replica_streams'),
    ).toHaveLength(1);
  });
});

it.each([
  [
    'a wrong SASL password',
    { KAFKA_SASL_PASSWORD: 'wrong' },
    /KAFKA_BROKERS.*authentication failed/i,
  ],
  ['a missing secret', { INTERNAL_SECRET: '' }, /INTERNAL_SECRET: must be set/],
])('refuses to start with %s', async (_name, change, message) => {
  const reply = await runCli(['migrate'], { env: { ...product.env, ...change } });
  expect(reply).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});
