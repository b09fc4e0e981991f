import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';

async function exportData({ json, output }: { json?: true; output?: string }): Promise<void> {
  const { clientFor } = await import('../connection');
  const client = clientFor();
  const text = json
    ? `${JSON.stringify(await client.get('/user/export'))}\n`
    : await (await client.open('get', '/calendar/export')).text();
  if (output) await writeFile(output, text, { mode: 0o600 });
  else process.stdout.write(text);
}

export const exportCommand = new Command('export')
  .description('write the calendar as iCalendar, or the whole account as JSON')
  .option('--json', 'all data of the account, for "termwise import --as account"')
  .option('-o, --output <file>', 'write to a file')
  .addHelpText('after', '\nExample:\n  termwise export -o term.ics')
  .action(exportData);
