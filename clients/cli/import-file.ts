import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Refusal } from '#contracts/refusal';
import { clientFor } from './connection';
import { print, printJson, printProgress } from './terminal';

interface ImportOptions {
  as: 'timetable' | 'calendar' | 'account';
  dryRun?: true;
  acceptDoubts?: true;
  columns?: string;
  rewritePast?: true;
  json?: true;
}

interface Outcome {
  data: object;
  summary: string;
  skipped: { where: string; reason: string }[];
}

/** Such as "added 3, removed 1", from the members that are counts or lists. */
function countsIn(data: object): string {
  const counts = Object.entries(data).map(
    ([name, value]: [string, unknown]) =>
      [name, Array.isArray(value) ? value.length : value] as const,
  );
  const named = counts.flatMap(([name, count]) =>
    typeof count === 'number' && count > 0 ? [`${name.replaceAll('_', ' ')} ${count}`] : [],
  );
  return named.join(', ') || 'no change';
}

async function upload(path: string, options: ImportOptions): Promise<Outcome> {
  const { as, dryRun } = options;
  const [client, file] = [clientFor(), new Blob([await readFile(path)])];
  printProgress(`Reading ${basename(path)}…`);
  switch (as) {
    case 'timetable': {
      const data = await client.post('/course/import-file', file, {
        filename: basename(path),
        dry_run: dryRun,
        accept_doubts: options.acceptDoubts,
        columns: options.columns,
        rewrite_past: options.rewritePast,
      });
      for (const { where, reason } of data.questions) printProgress(`Check ${where}: ${reason}`);
      return { data, summary: `${data.format}: ${countsIn(data.changes)}`, skipped: data.skipped };
    }
    case 'calendar': {
      const data = await client.post('/calendar/import', file, { dry_run: dryRun });
      return { data, summary: countsIn(data), skipped: data.skipped };
    }
    case 'account': {
      if (dryRun)
        throw new Refusal(
          'invalid-input',
          'An account has no dry run; it only ever goes into an empty one.',
        );
      const data = await client.post('/user/import', file);
      return { data, summary: countsIn(data), skipped: [] };
    }
  }
}

export async function importFile(path: string, options: ImportOptions): Promise<void> {
  const { data, summary, skipped } = await upload(path, options);
  if (options.json) {
    printJson(data);
    return;
  }
  print(`${options.dryRun ? 'Dry run. ' : ''}${summary}.`);
  for (const { where, reason } of skipped) print(`Skipped ${where}: ${reason}`);
}
