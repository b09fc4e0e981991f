import { Controller, Get } from '@nestjs/common';
import type { z } from 'zod';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import {
  AdoptHolidays,
  countriesQuery,
  GetTerm,
  type HolidayCountries,
  holidayCountries,
  holidayOptions,
  publicHolidayOffer,
  publicHolidayOptions,
} from '#contracts/schedule/term';
import {
  type ImportedFile,
  importedFile,
  type ImportFileQuery,
  importFileQuery,
  ImportTimetable,
} from '#contracts/schedule/timetable';
import { Calls } from '#platform/calls/calls';
import { FileBody, JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Post } from '../http/writes';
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

  @Post('course/import-timetable')
  @Replies(
    ImportTimetable.output,
    "Import the courses of a file's preview, once they are corrected",
  )
  importCorrected(
    @SignedIn() caller: Caller,
    @JsonBody(ImportTimetable.input) input: InputOf<typeof ImportTimetable>,
  ): Promise<OutputOf<typeof ImportTimetable>> {
    return this.calls.send(ImportTimetable, input, caller);
  }

  @Get('term/holidays/countries')
  @Replies(holidayCountries, 'The countries and regions whose public holidays are known')
  async listCountries(
    @SignedIn() caller: Caller,
    @QueryParams(countriesQuery) { language }: z.infer<typeof countriesQuery>,
  ): Promise<HolidayCountries> {
    const { time_zone } = await this.calls.send(GetTerm, {}, caller);
    return this.pool.run('holidayCountries', { timeZone: time_zone, language }, caller);
  }

  @Post('term/holidays')
  @Replies(publicHolidayOffer, "Take a country's public holidays into a term")
  async adoptHolidays(
    @SignedIn() caller: Caller,
    @QueryParams(publicHolidayOptions) query: z.infer<typeof publicHolidayOptions>,
  ): Promise<z.infer<typeof publicHolidayOffer>> {
    const { country, region, language, ...options } = query;
    const term = await this.calls.send(GetTerm, { term_id: options.term_id }, caller);
    const dates = { from: term.start_date, to: term.end_date, timeZone: term.time_zone };
    const request = { country, region, language, ...dates };
    const { holidays, isProvisional } = await this.pool.run('publicHolidays', request, caller);
    const offer = await this.calls.send(AdoptHolidays, { ...options, holidays }, caller);
    return { ...offer, is_provisional: isProvisional };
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
