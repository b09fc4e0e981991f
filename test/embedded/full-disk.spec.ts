import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '#collections';
import { eventually } from '#test/support/eventually';
import { withFullDisk } from '#test/support/full-disk';
import { startProduct } from '#test/support/product';
import { Student } from '#test/support/student';

let product;
beforeAll(async () => {
  product = await startProduct();
});
afterAll(() => product.stop());

const addTodo = (student, title) =>
  student.ask('POST', '/task/create', { title, priority_group: 1 });
const titlesOf = async (student) =>
  ((await student.ask('GET', '/task/get')).data ?? []).map(({ title }) => title);
const health = () => new Student(product.origin).ask('GET', '/health');

it('refuses writes while the disk is full, and keeps all that it acknowledges afterwards', async () => {
  const student = await product.signUp();
  await addTodo(student, 'Before');

  await withFullDisk(product.processOf('schedule'), async () => {
    for (const number of range(1, 3)) {
      expect(await addTodo(student, `Refused ${number}`)).toMatchObject({
        http: 503,
        info: expect.stringContaining('disk'),
      });
      await expect(product.signUp()).rejects.toThrow('disk');
    }
    expect(await titlesOf(student)).toEqual(['Before']);
  });
  const later = range(1, 20).map((number) => `Later ${number}`);
  for (const title of later) expect((await addTodo(student, title)).http).toBe(200);
  const newcomer = await product.signUp();
  await product.crash('schedule');

  expect((await titlesOf(student)).sort()).toEqual(['Before', ...later].sort());
  expect((await newcomer.ok('GET', '/user/me')).id).toBe(newcomer.id);
});

it('shows in its health that storage cannot write, until it can', async () => {
  const student = await product.signUp();
  await withFullDisk(product.processOf('schedule'), async () => {
    const { faults } = await eventually(async () => {
      const reply = await health();
      expect(reply).toMatchObject({ http: 503, status: 'failing' });
      return reply;
    });
    expect(faults).toContainEqual({ service: 'gateway', fault: 'storage-cannot-write' });
    await eventually(async () =>
      expect((await student.ok('GET', '/monitor')).services).not.toContainEqual(
        expect.objectContaining({ healthy: true }),
      ),
    );
  });
  await eventually(async () => expect(await health()).toMatchObject({ http: 200, status: 'ok' }));
});

it("gives nobody another's data after the accounts were lost", async () => {
  const own = await startProduct();
  try {
    await addTodo(await own.signUp(), 'Private');
    await own.processOf('gateway').kill();
    for (const suffix of ['', '-wal', '-shm'])
      rmSync(join(own.folder, `gateway.db${suffix}`), { force: true });
    await own.processOf('gateway').start();

    expect(await titlesOf(await own.signUp())).toEqual([]);
  } finally {
    await own.stop();
  }
});
