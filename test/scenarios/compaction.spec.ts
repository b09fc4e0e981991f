import { countTokens } from '#llm/tokens';
import { eventually } from '#test/support/eventually';
import { loadFinals, NO_EDGES, NO_WEEKENDS } from '#test/support/finals';
import { startProduct } from '#test/support/product';
import { cardsOf } from '#test/support/student';
import { startModel } from '#test/support/test-model';
import { OVERFLOWS } from '#test/support/test-model-replies';

const BUDGET = 8000;
const SUMMARY = 'The student reported on drills.';

const notes = (day) =>
  Array.from(
    { length: 45 },
    (_, set) => `第${day}天第${set}组：做完了${(day * 37 + set * 11) % 97}道题。`,
  ).join('\n');
const textOf = ({ messages }) => messages.map(({ content }) => content).join('\n');
const counts = new Map();
const tokensIn = (text) => counts.get(text) ?? counts.set(text, countTokens(text)).get(text);
const tokensOf = ({ tools = '', messages }) =>
  messages.reduce(
    (sum, { content }) => sum + tokensIn(content ?? ''),
    tokensIn(JSON.stringify(tools)),
  );
const statsOf = (student, id) => student.ok('GET', `/agent/context-stats?conversation_id=${id}`);
const isSummaryRequest = (body) => body.model === 'cheap';

let model, product;
beforeAll(async () => {
  model = await startModel();
  model.aside = (body) => ({ text: isSummaryRequest(body) ? SUMMARY : 'Revision' });
  product = await startProduct({
    ...model.settings,
    CONTEXT_BUDGET_TOKENS: String(BUDGET),
    COMPACTION_MODEL: 'cheap',
    LEASE_MS: '3000',
  });
});
afterAll(async () => {
  model.stop();
  await product.stop();
});

describe('after 20 compactions whose summaries mention no rule', () => {
  let student, finals, id, turns;
  const statuses = [];

  beforeAll(async () => {
    student = await product.signUp();
    finals = await loadFinals(student);
    model.script = [{ tool: 'arrange', args: { rules: [NO_EDGES] } }];
    ({ id } = await student.chat(
      '排一下，不要早八和晚10。储物柜编号 QX-7741。',
      undefined,
      finals.extra,
    ));

    const applied = async () =>
      (await statsOf(student, id)).compactions.filter(
        ({ summary, status }) => summary && status === 'applied',
      );
    for (turns = 1; (await applied()).length < 20; turns++) {
      model.script = turns % 4 === 0 ? [{ tool: 'get_overview' }] : [];
      const { frames } = await student.chat(notes(turns), id);
      statuses.push(
        ...cardsOf(frames, 'status').filter(({ stage }) => stage.startsWith('compact')),
      );
    }
  });

  it('no request was over the budget or refused, and no line was summarised twice', () => {
    const lines = model.requests
      .filter(isSummaryRequest)
      .flatMap((body) => textOf(body).match(/第\d+天第\d+组/g) ?? []);

    expect(Math.max(...model.requests.map(tokensOf))).toBeLessThanOrEqual(BUDGET);
    expect(model.refusals).toEqual([]);
    expect(lines.length).toBeGreaterThan(20 * 45);
    expect(new Set(lines).size).toBe(lines.length);
    expect(textOf(model.agentRequests().at(-1))).toContain(SUMMARY);
  });

  it('the stream has told of each, and the visible history is whole', async () => {
    const done = statuses.filter(({ status }) => status.code === 'context_compact_done');
    const history = await student.ok('GET', `/agent/conversation-history?conversation_id=${id}`);

    expect(statuses[0]).toMatchObject({
      block_id: 'execute.status',
      status: { code: 'context_compact_start' },
    });
    expect(done.length).toBeGreaterThanOrEqual(20);
    expect(done.filter(({ status }) => !(status.tokens_after < status.tokens_before))).toEqual([]);
    expect(history.filter(({ role }) => role === 'user')).toHaveLength(turns);
  });

  it("the statistics give the provider's count in four parts, and the summaries", async () => {
    model.agent = (body) => ({
      text: 'Hello.',
      usage: { prompt_tokens: tokensOf(body), completion_tokens: 2 },
    });
    await student.chat('你好', id);
    model.agent = () => model.script.shift() ?? { text: 'Done.' };
    const stats = await statsOf(student, id);

    expect(stats).toMatchObject({
      total: tokensOf(model.agentRequests().at(-1)),
      budget: BUDGET,
      reported: true,
    });
    expect(stats.msg0 + stats.msg1 + stats.msg2 + stats.msg3).toBe(stats.total);
    expect(stats.rounds.at(-1).round).toBe(model.agentRequests().length);
    expect(stats.compactions).toContainEqual(
      expect.objectContaining({ kind: 'history', summary: SUMMARY, method: 'model' }),
    );
    expect(await statsOf(student, id)).toMatchObject({ rounds: stats.rounds });
    expect(
      await (await product.signUp()).ask('GET', `/agent/context-stats?conversation_id=${id}`),
    ).toMatchObject({ http: 404 });
  });

  it('every rule still holds', async () => {
    model.script = [{ tool: 'arrange', args: { rules: [NO_WEEKENDS] } }];
    await student.chat('周末也不要', id);
    const drafted = await finals.drafted(id);

    expect(drafted).toHaveLength(24);
    expect(
      drafted.filter((at) => at.section_from < 3 || at.section_to > 10 || at.day_of_week > 5),
    ).toEqual([]);
  });

  it('recall recovers an exact detail, by search and by step', async () => {
    expect(textOf(model.agentRequests().at(-1))).not.toContain('第2天第30组');
    const recall = async (args) => {
      model.script = [{ tool: 'recall', args }];
      await student.chat('查一下', id);
      return JSON.parse(model.lastToolResult());
    };

    expect((await recall({ query: '储物柜是几号' })).matches[0]).toMatchObject({
      step: 1,
      text: expect.stringContaining('QX-7741'),
    });
    const [{ step, text }] = (await recall({ query: '第2天第30组' })).matches;
    expect(text).toContain(notes(2).split('\n')[30]);
    const page = await recall({ step });
    expect(page.text + (await recall({ step, offset: page.next_offset })).text).toBe(notes(2));
    expect(await recall({ step: 9999 })).toEqual({
      error: expect.stringContaining('no step 9999'),
      say: '这项内容已不存在。',
    });
  });

  it('deleting the conversation leaves none of its text', async () => {
    const rows = (table) =>
      product.sql(
        'agent-executor',
        `SELECT id FROM agent_executor_${table} WHERE conversationId = ?`,
        [id],
      );
    const rowCounts = async () =>
      (await Promise.all(['archived_steps', 'compactions', 'context_rounds'].map(rows))).map(
        ({ length }) => length,
      );
    expect(await rowCounts()).not.toContain(0);

    await student.ok('DELETE', `/agent/conversation?conversation_id=${id}`);

    expect(await rowCounts()).toEqual([0, 0, 0]);
  });
});

it("compacts and asks once more after a provider's overflow error", async () => {
  const student = await product.signUp();
  const { id } = await student.chat(notes(1));
  await student.chat(notes(2), id);
  model.script = [OVERFLOWS.deepseek, { text: 'Still here.' }];

  const { text } = await student.chat(notes(3), id);

  const [refused, retried] = model.agentRequests().slice(-2);
  expect(text).toBe('Still here.');
  expect(tokensOf(retried)).toBeLessThan(tokensOf(refused));
});

it('warns of a server that reads only a part of the prompt, as Ollama does', async () => {
  const warning = 'its server may be cutting prompts';
  expect(product.logs()).not.toContain(warning);
  model.script = [{ text: 'Hello.', usage: { prompt_tokens: 1000, completion_tokens: 2 } }];

  await (await product.signUp()).chat(notes(1));

  await eventually(() => expect(product.logs()).toContain(warning));
});

it('finishes a summary whose writer was killed', async () => {
  const student = await product.signUp();
  const { aside } = model;
  let isWriting = false;
  model.aside = (body) => {
    isWriting ||= isSummaryRequest(body);
    return isWriting ? { cut: 'stalled' } : aside(body);
  };
  const { id } = await student.chat(notes(1));
  for (let day = 2; (await statsOf(student, id)).compaction_count === 0; day++)
    await student.chat(notes(day), id);
  await eventually(() => expect(isWriting).toBe(true));

  model.aside = aside;
  await product.crash('compaction');

  await eventually(async () =>
    expect((await statsOf(student, id)).compactions[0].status).toBe('written'),
  );
  await student.chat('继续', id);
  expect(textOf(model.agentRequests().at(-1))).toContain(SUMMARY);
});
