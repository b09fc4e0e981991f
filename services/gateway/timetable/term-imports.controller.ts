import { Controller, Post } from '@nestjs/common';
import type { z } from 'zod';
import type { Caller, OutputOf } from '#contracts/call';
import { AdoptHolidays, GetTerm, holidayOptions } from '#contracts/schedule/term';
import {
  type ImportedFile,
  importedFile,
  type ImportFileQuery,
  importFileQuery,
} from '#contracts/schedule/timetable';
import { CHINA_HOLIDAYS } from '#domain/terms/china-holidays';
import { Calls } from '#platform/calls/calls';
import { FileBody, QueryParams, Replies, SignedIn } from '../http/route';
import { TimetableImport } from './timetable-import';
import { MAX_TIMETABLE_BYTES, TimetablePool } from './timetable-pool';

const MAX_HOLIDAY_BYTES = 1024 * 1024;

type HolidayOptions = z.infer<typeof holidayOptions>;

/** The routes that fill a term from outside: timetables and holidays. */
@Controller()
export class TermImportsController {
  constructor(
    private readonly calls: Calls,
    private readonly pool: TimetablePool,
    private readonly timetables: TimetableImport,
  ) {}

  @Post('course/import-file')
  @Replies(importedFile, 'Import a timetable from a file or pasted text')
  importTimetable(
    @SignedIn() caller: Caller,
    @QueryParams(importFileQuery) query: ImportFileQuery,
    @FileBody(MAX_TIMETABLE_BYTES) bytes: Buffer,
  ): Promise<ImportedFile> {
    return this.timetables.import(bytes, query, caller);
  }

  @Post('term/holidays')
  @Replies(AdoptHolidays.output, "Take China's public holidays of 2026 into a term")
  adoptHolidays(
    @SignedIn() caller: Caller,
    @QueryParams(holidayOptions) options: HolidayOptions,
  ): Promise<OutputOf<typeof AdoptHolidays>> {
    return this.calls.send(AdoptHolidays, { ...options, holidays: CHINA_HOLIDAYS }, caller);
  }

  @Post('term/holidays/import-file')
  @Replies(AdoptHolidays.output, 'Take holidays into a term from a JSON or .ics file')
  async importHolidays(
    @SignedIn() caller: Caller,
    @QueryParams(holidayOptions) options: HolidayOptions,
    @FileBody(MAX_HOLIDAY_BYTES) bytes: Buffer,
  ): Promise<OutputOf<typeof AdoptHolidays>> {
    const term = await this.calls.send(GetTerm, { term_id: options.term_id }, caller);
    const file = { bytes, from: term.start_date, to: term.end_date };
    const holidays = await this.pool.run('readHolidays', file, caller);
    return this.calls.send(AdoptHolidays, { ...options, holidays }, caller);
  }
}
