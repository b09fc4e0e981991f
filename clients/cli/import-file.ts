import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Refusal } from '#contracts/refusal';
import type { EntryView } from '#contracts/schedule/timetable';
import * as en from '#rules/words/english';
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
  /** What a dry run read, what was assumed or left out, and what overlaps. */
  remarks: string[];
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

/** Such as "Optics: Monday 09:00-09:50, weeks 1-4 and 7, B12". */
function courseLine({
  name,
  day_of_week,
  start_time,
  end_time,
  weeks,
  location,
}: EntryView): string {
  const when = en.time({ days_of_week: [day_of_week], start_time, end_time });
  return `${name}: ${[when, en.time({ weeks }), location].filter(Boolean).join(', ')}`;
}

const skippedLines = (skipped: { where: string; reason: string }[]): string[] =>
  skipped.map(({ where, reason }) => `Skipped ${where}: ${reason}`);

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
      const clashes = data.clashes.map(({ names }) => `Overlapping: ${names.join(' and ')}`);
      const remarks = [
        ...(dryRun ? data.courses.map(courseLine) : []),
        ...data.notes,
        ...clashes,
        ...skippedLines(data.skipped),
      ];
      return {
        data,
        summary: `the timetable (${data.format}): ${countsIn(data.changes)}`,
        remarks,
      };
    }
    case 'calendar': {
      const data = await client.post('/calendar/import', file, { dry_run: dryRun });
      return {
        data,
        summary: `the calendar: ${countsIn(data)}`,
        remarks: [...data.notes, ...skippedLines(data.skipped)],
      };
    }
    case 'account': {
      if (dryRun)
        throw new Refusal(
          'invalid-input',
          'An account has no dry run; it only ever goes into an empty one.',
        );
      const data = await client.post('/user/import', file);
      return { data, summary: `the account, with ${data.events} events`, remarks: [] };
    }
  }
}

export async function importFile(path: string, options: ImportOptions): Promise<void> {
  const { data, summary, remarks } = await upload(path, options);
  if (options.json) {
    printJson(data);
    return;
  }
  print(`${options.dryRun ? 'Would import' : 'Imported'} ${summary}.`);
  for (const remark of remarks) print(remark);
}
