import { rename, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { pipeline } from 'node:stream/promises';
import { Command, InvalidArgumentError, Option } from 'commander';

interface LoginOptions {
  url: string;
  register?: true;
}

async function logIn(username: string, { url, register }: LoginOptions): Promise<void> {
  const { clientFor, storeLogin } = await import('../connection');
  const { openLineReader, print } = await import('../terminal');
  const client = clientFor({ url, token: '' });
  const reader = openLineReader();
  const password = (await reader.ask('Password: ', { hidden: true })) ?? '';
  reader.close();

  if (register) await client.post('/user/register', { username, password });
  await client.signIn(username, password);
  // An API token needs no renewing, so scripts that run side by side cannot end each other's session.
  const { id, token } = await client.post('/user/api-tokens', { name: `CLI on ${hostname()}` });
  await client.signOut();
  storeLogin({ url, token, tokenId: id });
  print(`Signed in to ${url} as ${username}.`);
}

async function logOut(): Promise<void> {
  const { clientFor, storedLogin, storeLogin } = await import('../connection');
  const login = storedLogin();
  storeLogin(undefined);
  if (login?.tokenId) await clientFor(login).delete('/user/api-tokens', { id: login.tokenId });
  console.log('Signed out.');
}

export const loginCommand = new Command('login')
  .description('sign in, and keep an API token for the other commands')
  .argument('<username>')
  .option('--url <url>', 'the server', process.env.TERMWISE_URL ?? 'http://127.0.0.1:8080')
  .option('--register', 'create the account first')
  .addHelpText('after', '\nExample:\n  termwise login mei --url https://study.example.org')
  .action(logIn);

export const logoutCommand = new Command('logout')
  .description('revoke and forget that token')
  .action(logOut);

export const importCommand = new Command('import')
  .description('import a timetable, a calendar, or an export of an account')
  .argument('<file>')
  .addOption(
    new Option('--as <kind>', 'what the file is')
      .choices(['timetable', 'calendar', 'account'])
      .default('timetable'),
  )
  .option('--dry-run', 'show what would change, and change nothing')
  .option('--accept-doubts', 'take a timetable as it was read, though it may have been misread')
  .option('--columns <names>', 'what the columns of an unknown table hold, as in name,,day,time')
  .option('--rewrite-past', 'let a reissued timetable change the lessons before today')
  .option('--json', 'print the result as JSON')
  .addHelpText(
    'after',
    '\nExamples:\n  termwise import 课表.xls --dry-run\n  termwise import exams.ics --as calendar',
  )
  .action(async (file: string, options: { as: 'timetable' | 'calendar' | 'account' }) => {
    const { importFile } = await import('../import-file');
    await importFile(file, options);
  });

function weekNumber(text: string): number {
  if (!/^\d{1,2}$/.test(text)) throw new InvalidArgumentError('Expected the number of a week.');
  return Number(text);
}

async function showWeek(week: number, { json }: { json?: true }): Promise<void> {
  const { clientFor } = await import('../connection');
  const { printJson } = await import('../terminal');
  const { agendaOfWeek, weekGrid } = await import('../week-grid');
  const agenda = await agendaOfWeek(clientFor(), week);
  if (json) printJson(agenda.days);
  else console.log(weekGrid(agenda, process.stdout.columns));
}

export const weekCommand = new Command('week')
  .description('show a week as a grid; * marks study items and ! events')
  .argument('[number]', 'the week of the term; 0 is this one', weekNumber, 0)
  .option('--json', 'print the days as JSON')
  .addHelpText('after', '\nExample:\n  termwise week 14')
  .action(showWeek);

export const chatCommand = new Command('chat')
  .description('send one message or, without one, talk until Ctrl-D')
  .argument('[message...]')
  .option('-c, --conversation <id>', 'go on with an earlier conversation')
  .option('--accept', 'accept what the conversation is waiting on')
  .option('--reject', 'reject it')
  .option('--json', 'print each event as a line of JSON')
  .addHelpText(
    'after',
    '\nExamples:\n  termwise chat "plan everything, no 8am"\n  termwise chat -c ID save\n  termwise chat -c ID --accept',
  )
  .action(async (words: string[], options: object) => {
    const { chat } = await import('../chat-session');
    await chat(words.join(' '), options);
  });

async function exportData({ json, output }: { json?: true; output?: string }): Promise<void> {
  const { clientFor } = await import('../connection');
  const client = clientFor();
  const { body } = await (json
    ? client.open('get', '/user/export-file')
    : client.open('get', '/calendar/export'));
  if (!output) return pipeline(body ?? [], process.stdout, { end: false });

  // A download that breaks off must not take the place of an earlier export.
  const partial = `${output}.partial`;
  try {
    await writeFile(partial, body ?? '', { mode: 0o600 });
    await rename(partial, output);
  } finally {
    await rm(partial, { force: true });
  }
}

export const exportCommand = new Command('export')
  .description('write the calendar as iCalendar, or the whole account as JSON')
  .option('--json', 'all data of the account, for "termwise import --as account"')
  .option('-o, --output <file>', 'write to a file')
  .addHelpText('after', '\nExample:\n  termwise export -o term.ics')
  .action(exportData);

export const mcpCommand = new Command('mcp')
  .description("serve Termwise's tools to an assistant over stdio, as the signed-in user")
  .action(async () => {
    const { bridgeMcp } = await import('../mcp-bridge');
    await bridgeMcp();
  });
