import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { loadFinals, NO_WEEKENDS, SAME_WEEK } from '#test/support/finals';
import { BIN, runCli, startProduct } from '#test/support/product';

const home = mkdtempSync(join(tmpdir(), 'termwise-home-'));
const env = { PATH: process.env.PATH, HOME: home };
const onWeekends = (places) => places.filter(({ day_of_week }) => day_of_week > 5);

let product;
beforeAll(async () => (product = await startProduct()));
afterAll(async () => {
  await product.stop();
  rmSync(home, { recursive: true });
});

async function studentWithToken() {
  const student = await product.signUp();
  const { token } = await student.ok('POST', '/user/api-tokens', { name: 'test' });
  return { student, token, env: { ...env, TERMWISE_URL: product.origin, TERMWISE_TOKEN: token } };
}

describe('the CLI', () => {
  it('signs in, imports a timetable, shows it, exports it and signs out', async () => {
    const file = join(home, 'timetable.csv');
    writeFileSync(file, '课程名称,星期,节次,地点\n线性代数,2,3-4,B204\n');
    const termwise = (...args) => runCli(args, { env, input: 'a long password\n' });

    expect((await termwise('login', 'mei', '--register', '--url', product.origin)).code).toBe(0);
    const elsewhere = { ...env, TERMWISE_URL: 'http://127.0.0.1:1' };
    expect((await runCli(['import', file], { env: elsewhere })).code).toBe(3);
    const { stdout: preview } = await termwise('import', file, '--dry-run');
    expect(preview).toMatch(/^线性代数: Tuesday 10:15-11:55, weeks 1-20, B204\n.*every week/im);
    expect((await termwise('import', file)).code).toBe(0);
    expect((await termwise('week', '1')).stdout).toMatch(/^10:00\| +\|:15 线性代数/m);
    expect((await termwise('export')).stdout).toContain('SUMMARY:线性代数');
    await termwise('logout');
    expect(await termwise('week')).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('termwise login'),
    });
  });

  it('chats, and saves on a yes but not on a no', async () => {
    const { student, env } = await studentWithToken();
    const finals = await loadFinals(student, { placed: true });

    await runCli(['chat'], { env, input: 'No studying on weekends\nsave\nn\n' });
    expect(onWeekends(await finals.saved())).toHaveLength(6);
    const { stdout } = await runCli(['chat'], { env, input: 'No studying on weekends\nsave\ny\n' });
    expect(stdout).toContain('6 moved');
    expect(onWeekends(await finals.saved())).toEqual([]);
  });

  it.each([
    [['week', 'three'], 2, 'number of a week'],
    [['import', 'no-such-file.csv'], 1, 'no-such-file.csv'],
    [['backup', 'anywhere'], 1, 'holds no Termwise data'],
  ])('answers %j with a message and no stack', async (args, code, cause) => {
    const reply = await runCli(args, await studentWithToken());
    expect(reply).toMatchObject({ code, stderr: expect.stringContaining(cause) });
    expect(reply.stderr).not.toMatch(/^\s+at /m);
  });

  it('loads no server for its help', async () => {
    const { stdout, stderr } = await runCli(['--help'], { env: { ...env, NODE_DEBUG: 'module' } });
    expect([stdout, stderr]).toEqual([
      expect.stringContaining('serve'),
      expect.stringContaining('commander'),
    ]);
    expect(stderr).not.toMatch(/@nestjs|typeorm/);
  });

  it('stops a server with a bad setting, and a second one on the same data', async () => {
    const serve = (settings) => runCli(['serve'], { env: { ...env, ...settings } });
    expect(await serve({ PORT: 'eighty' })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Bad setting. PORT.*\n$/),
    });
    expect(await serve({ DATA_DIR: product.folder })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Another Termwise'),
    });
  });

  it('runs the demo, which clears the weekend', async () => {
    const { code, stdout } = await runCli(['demo'], { env });
    const weekendsOf = (text) =>
      text
        .split('\n')
        .flatMap((line) => line.split('|').slice(6))
        .join('');
    const [before, after] = stdout.split('move weekend tasks').map(weekendsOf);
    expect([code, before.includes('*'), after.includes('Sat'), after.includes('*')]).toEqual([
      0,
      true,
      true,
      false,
    ]);
  });
});

describe.each([
  [
    'streamable HTTP',
    ({ token }) =>
      new StreamableHTTPClientTransport(new URL(`${product.origin}/api/v1/mcp`), {
        requestInit: { headers: { authorization: `Bearer ${token}` } },
      }),
  ],
  [
    'stdio',
    ({ env }) => new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp'], env }),
  ],
])('MCP over %s', (_name, transportFor) => {
  it('lets an assistant read the week, arrange, save and set a reminder', async () => {
    const login = await studentWithToken();
    const finals = await loadFinals(login.student, { placed: true });
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(transportFor(login));
    const call = (name, args = {}) => client.callTool({ name, arguments: args });

    try {
      const hints = Object.fromEntries(
        (await client.listTools()).tools.map((tool) => [tool.name, tool.annotations]),
      );
      expect(hints).toMatchObject({
        get_agenda: { readOnlyHint: true },
        get_state: { readOnlyHint: true },
        arrange: { readOnlyHint: false, destructiveHint: false },
        set_events: { destructiveHint: true },
        undo_change: { destructiveHint: true },
        save_draft: { destructiveHint: true },
      });
      expect(hints).not.toHaveProperty('ask_user');
      expect((await call('get_agenda', { from: finals.startDate })).content[0].text).toContain(
        '概率论',
      );
      await call('set_events', { todos: [{ title: 'Buy stamps' }] });
      expect((await call('get_state')).content[0].text).toContain('1: Buy stamps');
      expect(await call('move', { task_id: 1 })).toMatchObject({ isError: true });

      await call('arrange', { rules: [NO_WEEKENDS, SAME_WEEK] });
      expect(onWeekends(await finals.saved())).toHaveLength(6);
      await call('save_draft');
      expect(onWeekends(await finals.saved())).toEqual([]);

      const when = `${finals.startDate}T21:00:00+08:00`;
      await call('create_event', { title: 'Call home', when, reminder_offset_minutes: [10] });
      expect((await call('get_agenda', { from: finals.startDate })).content[0].text).toContain(
        'Call home',
      );
    } finally {
      await client.close();
    }
  });
});
