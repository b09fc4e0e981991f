import { rename, rm, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';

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
