import { eventually } from '#test/support/eventually';
import { startProduct } from '#test/support/product';
import { cardsOf } from '#test/support/student';
import { startModel } from '#test/support/test-model';

const notes = (day) => `Day ${day} begins. ${'Another drill went well. '.repeat(120)}`;
const textOf = ({ messages }) => messages.map(({ content }) => content).join('\n');

let model, product;
beforeAll(async () => {
  model = await startModel();
  product = await startProduct({
    ...model.settings,
    CONTEXT_BUDGET_TOKENS: '8000',
    COMPACTION_DEADLINE_MS: '300',
  });
});
afterAll(async () => {
  model.stop();
  await product.stop();
});

it('goes on while compaction is down, says what is left out, and catches up on another replica', async () => {
  const student = await product.signUp();
  const { id } = await student.chat(notes(1));
  await product.processOf('compaction').kill();

  const statuses = [];
  for (let day = 2; day <= 12; day++) {
    const { frames, text } = await student.chat(notes(day), id);
    expect(text).toBe('Done.');
    statuses.push(...cardsOf(frames, 'status').map(({ status }) => status.summary));
  }
  expect(statuses).toContainEqual(expect.stringContaining('oldest turns are left out'));
  expect(textOf(model.agentRequests().at(-1))).toMatch(/Steps 1 to \d+ are left out/);

  await product.addReplica('compaction');
  const chatWhenWritten = async () => {
    await eventually(async () => {
      const { compactions } = await student.ok('GET', `/agent/context-stats?conversation_id=${id}`);
      expect(compactions.map(({ status }) => status)).not.toContain('pending');
    });
    await student.chat('Go on', id);
  };
  await chatWhenWritten();
  await chatWhenWritten();

  expect(textOf(model.agentRequests().at(-1))).toContain('<summary>');
  expect(textOf(model.agentRequests().at(-1))).not.toContain('are left out');
  const summarised = model.requests
    .map(textOf)
    .filter((text) => text.includes('<new_turns>'))
    .join();
  const days = summarised.match(/(?<=Day )\d+/g).map(Number);
  expect(days.length).toBeGreaterThan(6);
  expect(days).toEqual(days.map((_day, index) => index + 1));
});
