import { randomUUID } from 'node:crypto';
import { TermwiseClient } from '#client/client';
import { addSampleTerm } from '#client/sample-term';
import { instantAt, localDateAt } from '#time/dates';
import { withThrowaway } from '../../services/standalone/throwaway';
import { ChatSession } from './chat-session';
import { print, printProgress } from './terminal';
import { agendaOfWeek, weekGrid } from './week-grid';

const WEEK_SHOWN = 2;
const REQUESTS = [
  {
    text: '帮我排一下这些任务类,直接排,不要早八和晚10',
    meaning: 'plan these, but not at 8am or 10pm',
  },
  {
    text: '帮我把每周周末的任务都挪进各自周的周一到周五,不要越周移动',
    meaning: 'move weekend tasks to weekdays of the same week',
  },
];

async function loadSampleTerm(client: TermwiseClient): Promise<void> {
  const account = { username: 'demo', password: randomUUID() };
  await client.post('/user/register', account);
  await client.signIn(account.username, account.password);

  const { time_zone } = await client.get('/term');
  await addSampleTerm(client, {
    today: localDateAt(new Date(), time_zone),
    language: 'zh',
    instantAt: (local) => instantAt(local.slice(0, 10), local.slice(11), time_zone).toISOString(),
  });
  const { task_classes: goals } = await client.get('/task-class/list');
  print('Loaded a sample term, with this work:');
  for (const { name, kind, minutes_left } of goals ?? [])
    print(`  ${name} (${kind}, ${minutes_left} minutes)`);
}

async function tour(client: TermwiseClient): Promise<void> {
  await loadSampleTerm(client);
  const session = new ChatSession(client);
  for (const { text, meaning } of REQUESTS) {
    print(`\n> ${text}\n  (${meaning})\n`);
    await session.say(text);
    const { summary } = await client.post('/agent/apply', {
      conversation_id: session.conversationId ?? '',
    });
    print(`Accepted: ${summary}\n`);
    console.log(weekGrid(await agendaOfWeek(client, WEEK_SHOWN), process.stdout.columns));
  }
}

/** Goes through the HTTP API as any client would. A model is used if one is configured. */
export async function runDemo(): Promise<void> {
  printProgress('Starting Termwise on throwaway storage…');
  await withThrowaway({ environment: process.env }, (url) => tour(new TermwiseClient(url)));
}
