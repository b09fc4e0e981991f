import { Injectable } from '@nestjs/common';
import type { Caller } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import { GetTerm } from '#contracts/schedule/term';
import {
  type ColumnName,
  type ImportedFile,
  type ImportFileQuery,
  type ImportOptions,
  ImportTimetable,
  MAX_TRANSCRIBED_CHARACTERS,
  TranscribeTimetable,
} from '#contracts/schedule/timetable';
import { fileKindOf } from '#formats/files/file-kind';
import type { ReadingContext } from '#formats/timetables/assemble';
import type { TimetableReading } from '#formats/timetables/read-timetable';
import { Calls } from '#platform/calls/calls';
import { TimetablePool } from './timetable-pool';

const ASK_THE_MODEL = 'With use_model=true the configured model reads it, as a preview.';
const WHAT_A_LIST_NEEDS =
  'A list needs a header that names the course, the weekday and the sections or times, ' +
  'such as 课程名称,星期,节次,周数,地点 or Course,Day,Time,Room; or say what its columns hold, ' +
  'as in columns=name,day,time.';

type KnownReading = TimetableReading & { format: string };

function hasCourses(reading: TimetableReading): reading is KnownReading {
  return reading.format !== undefined && reading.timetable.courses.length > 0;
}

function nothingRead({ format, skipped, table }: TimetableReading, subject: string): Refusal {
  const [first] = skipped;
  const cause = first ? ` At ${first.where}: ${first.reason}` : '';
  const message =
    format === undefined
      ? `${subject} is in no layout that Termwise knows. ${WHAT_A_LIST_NEEDS} ${ASK_THE_MODEL}`
      : `${subject} holds no course that can be read.${cause}`;
  return new Refusal('unreadable-file', message, { skipped, table }).because(
    first ? { code: 'no-course-read', values: first } : { code: 'unknown-layout' },
  );
}

/** A caller that shows no preview must not be left with a timetable that may be wrong. */
function refuseDoubts({ questions, skipped, table }: TimetableReading, subject: string): void {
  const [first] = questions;
  if (!first) return;
  const message =
    `${subject} may have been misread. At ${first.where}: ${first.reason} ` +
    'Check it in the web app, or take it as it was read with accept_doubts=true.';
  throw new Refusal('unreadable-file', message, { questions, skipped, table });
}

@Injectable()
export class TimetableImport {
  constructor(
    private readonly calls: Calls,
    private readonly pool: TimetablePool,
  ) {}

  async import(bytes: Buffer, query: ImportFileQuery, caller: Caller): Promise<ImportedFile> {
    const { filename, use_model, accept_doubts, date_order, columns, ...options } = query;
    const context = { ...(await this.contextOf(options, caller)), dateOrder: date_order };
    const file = { bytes, columns: columns?.split(',') as (ColumnName | '')[] | undefined };
    const reading = await this.pool.run('readTimetable', { ...file, ...context }, caller);
    const subject = filename ? `"${filename}"` : 'The file';
    if (hasCourses(reading)) {
      if (!accept_doubts) refuseDoubts(reading, subject);
      return this.apply(reading, options, caller);
    }

    const kind = fileKindOf(bytes);
    const isImage = kind.startsWith('image/');
    if (isImage && !use_model)
      throw new Refusal('unreadable-file', `${subject} is a picture. ${ASK_THE_MODEL}`).because({
        code: 'is-picture',
      });
    if (!use_model) throw nothingRead(reading, subject);
    const { text = '' } = reading;
    if (text.length > MAX_TRANSCRIBED_CHARACTERS) {
      throw new Refusal(
        'too-long',
        `The model is shown at most ${MAX_TRANSCRIBED_CHARACTERS} characters.`,
      );
    }

    const imageUrl = `data:${kind};base64,${bytes.toString('base64')}`;
    const shown = isImage ? { imageUrl } : { text };
    const { transcript } = await this.calls.send(TranscribeTimetable, shown, caller);
    return this.preview(transcript, context, options, caller);
  }

  /** The model only copies the timetable out. Our reader reads its copy, and nothing is saved. */
  private async preview(
    transcript: string,
    context: ReadingContext,
    options: ImportOptions,
    caller: Caller,
  ): Promise<ImportedFile> {
    const nothing = new Refusal('unreadable-file', 'The model found no timetable in the file.');
    if (transcript.trim() === '') throw nothing;
    const file = { bytes: Buffer.from(transcript), ...context };
    const reading = await this.pool.run('readTimetable', file, caller);
    if (!hasCourses(reading)) throw nothing;
    const preview = await this.apply(reading, { ...options, dry_run: true }, caller);
    return { ...preview, format: 'model', table: undefined, transcript };
  }

  private async apply(
    { format, timetable, skipped, questions, notes, table }: KnownReading,
    options: ImportOptions,
    caller: Caller,
  ): Promise<ImportedFile> {
    const outcome = await this.calls.send(ImportTimetable, { ...options, timetable }, caller);
    const { courses, ...stated } = timetable;
    const reading = { format, skipped, questions, stated, table };
    return {
      ...outcome,
      ...reading,
      applied: !options.dry_run,
      notes: [...notes, ...outcome.notes],
    };
  }

  private async contextOf(options: ImportOptions, caller: Caller): Promise<ReadingContext> {
    const { term_id, language } = options;
    const term = await this.calls.send(GetTerm, { term_id }, caller);
    const { start_date = term.start_date, weeks = term.weeks } = options;
    return { term: { ...term, start_date, weeks }, language };
  }
}
