import { runCli } from '#test/support/product';
import { newInstallation } from '#test/support/stack';
import { freePort } from '../../deploy/local/ports';

let settings;
beforeAll(async () => (settings = await newInstallation()));

async function doctor(changes = {}) {
  const { code, stdout } = await runCli(['doctor', '--json'], { env: { ...settings, ...changes } });
  const lines = JSON.parse(stdout).map(({ status, detail }) => `${status}: ${detail}`);
  return { code, stores: lines.slice(0, 3) };
}

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

it('finds MySQL, Kafka and Redis', async () => {
  expect(await doctor()).toEqual({
    code: 0,
    stores: matching(/^ok: MySQL \d/, /^ok: Kafka at \S+:\d+/, /^ok: Redis at /),
  });
});

it('names each server that is not there, without waiting for it', async () => {
  const nowhere = `127.0.0.1:${await freePort()}`;
  const changes = {
    DATABASE_URL: `mysql://termwise@${nowhere}/termwise`,
    KAFKA_BROKERS: nowhere,
    REDIS_URL: `redis://${nowhere}`,
  };

  expect(await doctor(changes)).toEqual({
    code: 1,
    stores: Object.keys(changes).map((name) =>
      expect.stringMatching(`^failed: Cannot use ${name}: .*ECONNREFUSED.*that the server runs`),
    ),
  });
});

it('tells a wrong password from a missing setting, and shows no password', async () => {
  const url = Object.assign(new URL(settings.DATABASE_URL), { password: 'not-this-one' });

  const { stores } = await doctor({ DATABASE_URL: url.href, REDIS_URL: '' });

  expect(stores).toEqual(matching(/^failed: .*the password\.$/, /^ok/, /REDIS_URL: must be set/));
  expect(stores.join()).not.toContain('not-this-one');
});
