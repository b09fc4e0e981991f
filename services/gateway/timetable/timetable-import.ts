import { Injectable } from '@nestjs/common';
import type { Caller } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import { ListCourses } from '#contracts/schedule/course';
import { GetTerm, ListTerms } from '#contracts/schedule/term';
import {
  type ImportedFile,
  type ImportFileQuery,
  type ImportOptions,
  ImportTimetable,
  MAX_TRANSCRIBED_CHARACTERS,
  TranscribeTimetable,
} from '#contracts/schedule/timetable';
import { kindOf } from '#formats/files/file-kind';
import type { TermContext } from '#formats/timetables/assemble';
import type { Reading } from '#formats/timetables/read-timetable';
import { Calls } from '#platform/calls/calls';
import { TimetablePool } from './timetable-pool';

const ASK_THE_MODEL = 'With use_model=true the configured model reads it, as a preview.';
const WHAT_A_LIST_NEEDS =
  'A list needs a header that names the course, the weekday and the sections or times, ' +
  'such as 课程名称,星期,节次,周数,地点 or Course,Day,Time,Room.';

type KnownReading = Reading & { format: string };

function hasCourses(reading: Reading): reading is KnownReading {
  return reading.format !== undefined && reading.timetable.entries.length > 0;
}

function nothingRead(reading: Reading, subject: string): Refusal {
  if (reading.format === undefined) {
    const message = `${subject} is in no layout that Termwise knows. ${WHAT_A_LIST_NEEDS} ${ASK_THE_MODEL}`;
    return new Refusal('unreadable-file', message, { skipped: [] });
  }
  const { skipped } = reading;
  const cause = skipped[0] ? ` At ${skipped[0].where}: ${skipped[0].reason}` : '';
  return new Refusal('unreadable-file', `${subject} holds no course that can be read.${cause}`, {
    skipped,
  });
}

@Injectable()
export class TimetableImport {
  constructor(
    private readonly calls: Calls,
    private readonly pool: TimetablePool,
  ) {}

  async import(bytes: Buffer, query: ImportFileQuery, caller: Caller): Promise<ImportedFile> {
    const { filename, use_model, ...options } = query;
    const context = await this.contextOf(options, caller);
    const reading = await this.pool.run('readTimetable', { bytes, ...context }, caller);
    if (hasCourses(reading)) return this.apply(reading, options, caller);

    const kind = kindOf(bytes);
    const isImage = kind.startsWith('image/');
    const subject = filename ? `"${filename}"` : 'The file';
    if (isImage && !use_model)
      throw new Refusal('unreadable-file', `${subject} is a picture. ${ASK_THE_MODEL}`);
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
    context: TermContext,
    options: ImportOptions,
    caller: Caller,
  ): Promise<ImportedFile> {
    const nothing = new Refusal('unreadable-file', 'The model found no timetable in the file.');
    if (transcript.trim() === '') throw nothing;
    const reading = await this.pool.run(
      'readTimetable',
      {
        bytes: Buffer.from(transcript),
        ...context,
      },
      caller,
    );
    if (!hasCourses(reading)) throw nothing;
    const preview = await this.apply(reading, { ...options, dry_run: true }, caller);
    return { ...preview, format: 'model', transcript };
  }

  private async apply(
    { format, timetable, skipped, notes }: KnownReading,
    options: ImportOptions,
    caller: Caller,
  ): Promise<ImportedFile> {
    const outcome = await this.calls.send(ImportTimetable, { ...options, timetable }, caller);
    return {
      ...outcome,
      format,
      applied: !options.dry_run,
      courses: timetable.entries.map(({ teacher, times, ...entry }) => entry),
      skipped,
      notes: [...notes, ...outcome.notes],
    };
  }

  private async contextOf({ term_id }: ImportOptions, caller: Caller): Promise<TermContext> {
    const [term, { terms }, { courses }] = await Promise.all([
      this.calls.send(GetTerm, { term_id }, caller),
      this.calls.send(ListTerms, {}, caller),
      this.calls.send(ListCourses, { term_id }, caller),
    ]);
    return { term, terms, hasCourses: courses.length > 0 };
  }
}
