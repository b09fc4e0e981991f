import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '#test/support/eventually';
import { startProduct } from '#test/support/product';

let product;
beforeAll(async () => {
  product = await startProduct({ CONTEXT_BUDGET_TOKENS: '8000' });
});
afterAll(() => product.stop());

it('refuses to start with a budget that the fixed prompt leaves no room in', async () => {
  await expect(startProduct({ CONTEXT_BUDGET_TOKENS: '1000' })).rejects.toThrow(
    /CONTEXT_BUDGET_TOKENS: must be at least \d+/,
  );
});

it('writes extractive summaries, so the conversation stays bounded', async () => {
  const student = await product.signUp();
  const { id } = await student.chat('The thesis must be handed in at the faculty office.');
  for (let day = 0; day < 15; day++)
    await student.chat('Another drill went well. '.repeat(120), id);

  const { total, compactions } = await student.ok(
    'GET',
    `/agent/context-stats?conversation_id=${id}`,
  );

  expect(total).toBeLessThanOrEqual(8000);
  expect(compactions.findLast(({ summary }) => summary)).toMatchObject({
    method: 'extractive',
    summary: expect.stringContaining('The thesis must be handed in'),
  });
});

it('remembers what it is asked to, in both languages, and lets a newer fact replace an older', async () => {
  const student = await product.signUp();
  const remembers = (texts) =>
    eventually(async () =>
      expect((await student.ok('GET', '/memory')).items.map(({ text }) => text)).toEqual(texts),
    );

  await student.chat('I hate long sessions.');
  await student.chat('记住我的导师是王老师。Remember that I commute by bus.');
  await remembers(['I commute by bus', '我的导师是王老师']);
  await student.chat('记住我的导师换成李老师了');
  await remembers(['我的导师换成李老师了', 'I commute by bus']);
});

it('leaves no word of a deleted conversation in any file, its summaries and rules included', async () => {
  const student = await product.signUp();
  const { id } = await student.chat('From now on no Sundays, because of zebrafinch.');
  await student.ask('POST', '/agent/apply', { conversation_id: id });
  for (let turn = 0; turn < 12; turn++) await student.chat('The zebrafinch sang. '.repeat(150), id);
  const title = { conversation_id: id, title: 'zebrafinch' };
  await student.ok('PUT', '/agent/conversation', title, { headers: { 'idempotency-key': 'k' } });
  const filesWithText = () =>
    readdirSync(product.folder).filter((name) =>
      readFileSync(join(product.folder, name)).includes('zebrafinch'),
    );
  expect(filesWithText().join()).toContain('bus.db');
  expect((await student.ok('GET', '/rules')).rules).toHaveLength(1);

  await student.ok('DELETE', `/agent/conversation?conversation_id=${id}`);

  await eventually(() => expect(filesWithText()).toEqual([]));
});
