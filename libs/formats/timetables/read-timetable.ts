import { textsOf } from '../files/table';
import { type Assembled, assemble, type TermContext } from './assemble';
import { openFile } from './open-file';
import type { OpenedFile, Reader } from './reader';
import { cquptJson, cquptPage } from './readers/cqupt';
import { cses } from './readers/cses';
import { icalendar } from './readers/icalendar';
import { labelledLines } from './readers/labelled-lines';
import { plainBlocks } from './readers/plain-blocks';
import { plainGrid } from './readers/plain-grid';
import { plainLines } from './readers/plain-lines';
import { jsonList, plainList } from './readers/plain-list';
import { qiangzhiJson, qiangzhiPage, qiangzhiSheet } from './readers/qiangzhi';
import { wakeupBackup, wakeupCsv } from './readers/wakeup';
import { xiaoai } from './readers/xiaoai';
import { zfsoftJson, zfsoftPage } from './readers/zfsoft';
import { zfsoftOldPage } from './readers/zfsoft-old';

/** The first that knows a file reads it, so the general ones come last. */
const READERS: Reader[] = [
  icalendar,
  wakeupBackup,
  zfsoftJson,
  qiangzhiJson,
  cquptJson,
  xiaoai,
  cses,
  jsonList,
  zfsoftPage,
  cquptPage,
  qiangzhiPage,
  zfsoftOldPage,
  qiangzhiSheet,
  wakeupCsv,
  plainList,
  plainGrid,
  labelledLines,
  plainBlocks,
  plainLines,
];

export interface Reading extends Assembled {
  /** Absent if no reader knows the layout. */
  format?: string;
  /** Where no course was read: the file as a model could be shown it. */
  text?: string;
}

function asPlainText({ text, tables }: OpenedFile): string {
  const isMarkedUp = text === '' || tables.some(({ rows }) => rows[0]?.[0]?.element);
  const rows = tables.flatMap((table) => table.rows).filter((row) => textsOf(row).length > 0);
  if (!isMarkedUp || rows.length === 0) return text;
  const lines = rows.map((row) => row.map((cell) => cell.text.trim().replaceAll('\n', ' / ')));
  return lines.map((cells) => cells.join('\t')).join('\n');
}

export function readTimetable({ bytes, ...context }: TermContext & { bytes: Uint8Array }): Reading {
  const file = openFile(bytes);
  for (const reader of READERS) {
    const findings = reader.read(file, context.term.time_zone);
    if (!findings) continue;
    const reading = { format: reader.format, ...assemble(findings, context) };
    return reading.timetable.entries.length > 0 ? reading : { ...reading, text: asPlainText(file) };
  }
  return { timetable: { entries: [] }, skipped: [], notes: [], text: asPlainText(file) };
}
