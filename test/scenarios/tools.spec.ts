import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { countTokens } from '#llm/tokens';
import { loadFinals, NO_EDGES } from '#test/support/finals';
import { startProduct } from '#test/support/product';
import { cardsOf } from '#test/support/student';
import { startModel } from '#test/support/test-model';

const PAGE = `<html><head><title>Exam dates</title><script>track()</script></head>
  <body><article><p>The exam is on 20 June.</p><p>Bring a pencil.</p></article></body></html>`;
const HITS = [
  {
    title: 'Dates',
    url: 'https://jwc.school.test/dates',
    content: 'June',
    publishedDate: '2026-05-01T00:00:00',
  },
  { title: 'Other', url: 'https://notschool.test/', content: 'Noise' },
];

const site = createServer(async (request, response) => {
  await text(request);
  if (request.url.startsWith('/search')) return response.end(JSON.stringify({ results: HITS }));
  response
    .writeHead(request.url === '/dates' ? 200 : 404, { 'content-type': 'text/html' })
    .end(PAGE);
});
const siteUrl = (path) => `http://127.0.0.1:${site.address().port}${path}`;

let model, product;
beforeAll(async () => {
  await once(site.listen(0, '127.0.0.1'), 'listening');
  model = await startModel();
  product = await startProduct({
    ...model.settings,
    SEARXNG_URL: siteUrl('/'),
    OUTBOUND_ALLOWED_HOSTS: '127.0.0.1',
  });
});
afterAll(async () => {
  model.stop();
  site.close();
  await product.stop();
});

// The window starts on Monday of week 14. Item 1 is on day 2, item 2 on day 6 and item 3 on day 9.
let student, finals, conversationId, lastFrames;
beforeEach(async () => {
  student = await product.signUp();
  finals = await loadFinals(student, { placed: true });
  conversationId = undefined;
});

/** Has the model make these calls in one run, and gives their results. */
async function run(...calls) {
  Object.assign(model, { script: calls.map(([tool, args]) => ({ tool, args })), requests: [] });
  ({ id: conversationId, frames: lastFrames } = await student.chat(
    'Do this',
    conversationId,
    finals.extra,
  ));
  const results = model
    .agentRequests()
    .at(-1)
    .messages.filter(({ role }) => role === 'tool')
    .slice(-calls.length);
  return results.map(({ content }) => (content.startsWith('{') ? JSON.parse(content) : content));
}
const call = async (tool, args) => (await run([tool, args]))[0];
const accept = () => student.chat('Yes', conversationId, { confirm_action: 'accept' });
const draftedPlace = async (itemId) =>
  (await finals.drafted(conversationId)).find(({ id }) => id === itemId);
const moveOf = (task_id, new_day, new_slot_start) => ({ task_id, new_day, new_slot_start });

it('offers the actions within a small fixed prompt, and the other tools on request', async () => {
  await run(['get_overview'], ['more_tools'], ['queue_status']);
  const [first, second, asked] = model
    .agentRequests()
    .map(({ tools, messages }) => JSON.stringify([messages[0], tools]));
  expect(second).toBe(first);
  expect(countTokens(first)).toBeLessThanOrEqual(2000);
  expect(first).not.toMatch(/"(move|queue_status|web_search)"/);
  for (const name of ['arrange', 'move', 'queue_status', 'web_search'])
    expect(asked).toContain(`"${name}"`);
});

describe('reading', () => {
  it('lists every task, one day and one task', async () => {
    const [overview, day, task] = await run(
      ['get_overview'],
      ['query_range', { day: 2 }],
      ['get_task_info', { task_id: 1 }],
    );
    expect(overview.match(/^- task /gm)).toHaveLength(24);
    expect(day).toMatch(/7-8 task 1 .*free 1-2, 9-12/);
    expect(task).toMatchObject({
      status: 'existing',
      slots: [{ day: 2, week: 14, slot_start: 7 }],
    });
  });

  it('lets a section range bound the search and not change the length', async () => {
    const { slots } = await call('query_available_slots', {
      day: 21,
      duration: 2,
      section_from: 2,
      section_to: 8,
    });
    expect(slots.map(({ slot_start, slot_end }) => `${slot_start}-${slot_end}`)).toEqual([
      '2-3',
      '3-4',
      '4-5',
      '5-6',
      '6-7',
      '7-8',
    ]);
  });

  it('offers only places that move accepts', async () => {
    await call('arrange', { rules: [NO_EDGES] });
    const { slots } = await call('query_available_slots', {
      task_id: 2,
      day_scope: 'workday',
      limit: 8,
    });
    const results = await run(
      ...slots.map(({ day, slot_start }) => ['move', moveOf(2, day, slot_start)]),
    );
    expect(results).toEqual(Array(8).fill(expect.stringContaining('->')));
  });

  it('finds nothing with a filter that matches no day', async () => {
    expect((await call('query_target_tasks', { status: 'all', week: 3 })).count).toBe(0);
  });

  it('suggests the right name for an unknown parameter', async () => {
    expect((await call('query_available_slots', { sections_from: 2 })).error).toContain(
      'section_from',
    );
  });
});

describe('writing', () => {
  it.each([
    ['onto a course', moveOf(1, 1, 1), '概率论与数理统计'],
    ['past the next item of its class', moveOf(1, 7, 7), 'order'],
    ['against a rule', moveOf(1, 3, 11), '11'],
    ['outside the window', moveOf(1, 99, 3), 'outside the window'],
  ])('refuses a move %s', async (_name, args, cause) => {
    const [, { error }] = await run(['arrange', { rules: [NO_EDGES] }], ['move', args]);
    expect(error).toContain(cause);
    expect(await finals.drafted(conversationId)).toEqual(await finals.saved());
  });

  it('applies a batch whole or not at all', async () => {
    const [refused] = await run(
      ['batch_move', { moves: [moveOf(1, 3, 9), moveOf(2, 1, 1)] }],
      ['batch_move', { moves: [moveOf(2, 5, 9)] }],
    );
    expect(refused.error).toBeDefined();
    expect([await draftedPlace(1), await draftedPlace(2)]).toMatchObject([
      { day_of_week: 2 },
      { day_of_week: 5 },
    ]);
  });

  it('unplaces, places, swaps and undoes in the draft only', async () => {
    const before = await finals.saved();
    await run(
      ['unplace', { task_id: 1 }],
      ['place', { task_id: 1, day: 1, slot_start: 9 }],
      ['swap', { task_a: 1, task_b: 9 }],
    );
    expect(await draftedPlace(9)).toMatchObject({ day_of_week: 1, section_from: 9 });
    await run(['undo_change'], ['undo_change']);
    expect([await draftedPlace(1), await draftedPlace(9)]).toEqual([undefined, before[8]]);
    expect(await finals.saved()).toEqual(before);
  });

  it('works through a queue, and keeps a refused task current', async () => {
    const [found, head, refused, moved, , skipped, status] = await run(
      ['query_target_tasks', { status: 'existing', day_scope: 'weekend', task_ids: [2, 3, 7, 8] }],
      ['queue_pop_head'],
      ['queue_apply_head_move', { new_day: 1, new_slot_start: 1 }],
      ['queue_apply_head_move', { new_day: 5, new_slot_start: 9 }],
      ['queue_pop_head'],
      ['queue_skip_head', { reason: 'no room' }],
      ['queue_status'],
    );
    expect(head.current.task_id).toBe(2);
    expect([refused, moved, skipped]).toMatchObject([
      { success: false, current_attempt: 1 },
      { success: true },
      { success: true },
    ]);
    expect(status).toMatchObject({
      completed_count: 1,
      skipped_count: 1,
      pending_count: found.count - 2,
    });
    expect(await call('queue_status')).toMatchObject({ completed_count: 0 });
  });

  it('spreads tasks over the whole range, in their order', async () => {
    const task_ids = finals.classes[0].item_ids;
    await call('spread_even', { task_ids: task_ids.toReversed(), day_scope: 'workday' });
    const places = (await finals.drafted(conversationId)).slice(0, 8);
    const days = places.map(({ week, day_of_week }) => week * 7 + day_of_week);
    expect(days).toEqual([...new Set(days)].sort((a, b) => a - b));
    expect(new Set(places.map(({ week }) => week)).size).toBe(4);
    expect(places.filter(({ day_of_week }) => day_of_week > 5)).toEqual([]);
  });

  it("reorders only with the student's leave", async () => {
    await run(['min_context_switch', { task_ids: [1, 2, 3, 9, 10, 11] }]);
    expect(cardsOf(lastFrames, 'confirm_request')).toHaveLength(1);
    await accept();
    expect(model.lastToolResult()).toMatch(/Changes of class: [2-5] before, 1 now/);
  });
});

describe('the web', () => {
  it('is searched within the domains asked for', async () => {
    const { items } = await call('web_search', { query: 'exam', domain_allow: ['school.test'] });
    expect(items).toEqual([
      {
        title: 'Dates',
        url: HITS[0].url,
        snippet: 'June',
        domain: 'jwc.school.test',
        published_at: '2026-05-01',
      },
    ]);
  });

  it('is read as plain text, up to a limit', async () => {
    const [page, cut, missing] = await run(
      ['web_fetch', { url: siteUrl('/dates') }],
      ['web_fetch', { url: siteUrl('/dates'), max_chars: 8 }],
      ['web_fetch', { url: siteUrl('/gone') }],
    );
    expect(page).toMatchObject({
      title: 'Exam dates',
      content: 'The exam is on 20 June.\nBring a pencil.',
      truncated: false,
    });
    expect(cut).toMatchObject({ content: 'The exam', truncated: true });
    expect(missing.error).toContain('404');
  });

  it('makes every later change wait for an accept, even with always_execute', async () => {
    model.script = [
      { tool: 'web_fetch', args: { url: siteUrl('/dates') } },
      { tool: 'set_events', args: { todos: [{ title: 'Hijacked' }] } },
    ];
    const { frames } = await student.chat('Read it', undefined, { always_execute: true });
    expect(cardsOf(frames, 'confirm_request')).toHaveLength(1);
    expect((await student.ask('GET', '/task/get')).data ?? []).toEqual([]);
  });
});
