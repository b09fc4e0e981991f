import type { ColumnName, TableSample } from '#contracts/schedule/timetable';
import { note } from '#contracts/words/import-notes';
import { textsOf } from '../files/table';
import { type Assembled, assembleTimetable, type ReadingContext } from './assemble';
import { openFile } from './open-file';
import type { OpenedFile, Reader } from './reader';
import { cquptJson, cquptPage } from './readers/cqupt';
import { cses } from './readers/cses';
import { eamsGrid, eamsScript } from './readers/eams';
import { headedCourses } from './readers/headed-courses';
import { icalendar } from './readers/icalendar';
import { jsonList } from './readers/json-list';
import { labelledLines } from './readers/labelled-lines';
import { namedColumns, sampleOf } from './readers/named-columns';
import { plainBlocks } from './readers/plain-blocks';
import { plainGrid } from './readers/plain-grid';
import { plainLines } from './readers/plain-lines';
import { plainList } from './readers/plain-list';
import { qiangzhiJson, qiangzhiPage, qiangzhiSheet } from './readers/qiangzhi';
import { stackedList } from './readers/stacked-list';
import { syllabusPlus } from './readers/syllabus-plus';
import { wakeupBackup, wakeupCsv } from './readers/wakeup';
import { wiseduPage } from './readers/wisedu';
import { xiaoai } from './readers/xiaoai';
import { zfsoftJson, zfsoftPage, zfsoftPrint } from './readers/zfsoft';
import { zfsoftOldPage } from './readers/zfsoft-old';

/** The first that knows a file reads it. */
const SYSTEM_READERS: Reader[] = [
  icalendar,
  wakeupBackup,
  zfsoftJson,
  qiangzhiJson,
  cquptJson,
  xiaoai,
  cses,
  jsonList,
  zfsoftPage,
  zfsoftPrint,
  cquptPage,
  qiangzhiPage,
  zfsoftOldPage,
  qiangzhiSheet,
  wiseduPage,
  eamsGrid,
  eamsScript,
  syllabusPlus,
  wakeupCsv,
];

/** These go by a file's looks, so the next is tried when one can read too little of what it found. */
const GENERAL_READERS: Reader[] = [
  plainList,
  plainGrid,
  headedCourses,
  stackedList,
  labelledLines,
  plainBlocks,
  plainLines,
];
const ENOUGH_READ = 0.5;

export interface TimetableFile extends ReadingContext {
  bytes: Uint8Array;
  /** What the student says that each column holds. */
  columns?: (ColumnName | '')[];
}

export interface TimetableReading extends Assembled {
  /** Absent if no reader knows the layout. */
  format?: string;
  /** Where no course was read: the file as a model could be shown it. */
  text?: string;
  table?: TableSample;
}

function asPlainText({ text, tables }: OpenedFile): string {
  const isMarkedUp = text === '' || tables.some(({ rows }) => rows[0]?.[0]?.element);
  const rows = tables.flatMap((table) => table.rows).filter((row) => textsOf(row).length > 0);
  if (!isMarkedUp || rows.length === 0) return text;
  const lines = rows.map((row) => row.map((cell) => cell.text.trim().replaceAll('\n', ' / ')));
  return lines.map((cells) => cells.join('\t')).join('\n');
}

function withQuestionOnTheRest(
  reading: TimetableReading,
  { language }: ReadingContext,
): TimetableReading {
  const reason = note('mostly-unread')[language];
  const where = reading.skipped[0]?.where ?? '';
  return { ...reading, questions: [{ where, reason }, ...reading.questions] };
}

function bestReading(file: OpenedFile, context: TimetableFile): TimetableReading | undefined {
  const readBy = (reader: Reader): TimetableReading | undefined => {
    const findings = reader.read(file, context.term.time_zone);
    return findings && { format: reader.format, ...assembleTimetable(findings, context) };
  };
  for (const reader of context.columns ? [namedColumns(context.columns)] : SYSTEM_READERS) {
    const reading = readBy(reader);
    if (reading) return reading;
  }
  let best: TimetableReading | undefined;
  for (const reader of GENERAL_READERS) {
    const reading = readBy(reader);
    if (reading && reading.shareRead >= ENOUGH_READ) return reading;
    if (reading && reading.shareRead > (best?.shareRead ?? -1)) best = reading;
  }
  return best && withQuestionOnTheRest(best, context);
}

export async function readTimetable(context: TimetableFile): Promise<TimetableReading> {
  const file = await openFile(context.bytes);
  const nothing = {
    timetable: { courses: [] },
    skipped: [],
    questions: [],
    notes: [],
    shareRead: 0,
  };
  const reading = { ...(bestReading(file, context) ?? nothing), table: sampleOf(file.tables) };
  return reading.timetable.courses.length > 0 ? reading : { ...reading, text: asPlainText(file) };
}
