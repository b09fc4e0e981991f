import { Controller, Get, Res } from '@nestjs/common';
import type { Response } from 'express';
import type { Caller } from '#contracts/call';
import {
  type CalendarImportQuery,
  calendarImportQuery,
  type ExportOptions,
  exportOptions,
  type ImportedCalendar,
  importedCalendar,
} from '#contracts/schedule/calendar-exchange';
import { FileBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Post } from '../http/writes';
import { CalendarExport, RepliesWithCalendar } from './calendar-export';
import { CalendarImport } from './calendar-import';
import { MAX_CALENDAR_BYTES } from './calendar-pool';

@Controller('calendar')
export class CalendarFilesController {
  constructor(
    private readonly imports: CalendarImport,
    private readonly exports: CalendarExport,
  ) {}

  @Post('import')
  @Replies(importedCalendar, 'Import an iCalendar file')
  async import(
    @SignedIn() caller: Caller,
    @QueryParams(calendarImportQuery) query: CalendarImportQuery,
    @FileBody(MAX_CALENDAR_BYTES) bytes: Buffer,
  ): Promise<ImportedCalendar> {
    return this.imports.store(await this.imports.read(bytes, caller), query, caller);
  }

  @Get('export')
  @RepliesWithCalendar('Download lessons, study blocks and events as an iCalendar file')
  export(
    @SignedIn() { userId }: Caller,
    @QueryParams(exportOptions) options: ExportOptions,
    @Res() response: Response,
  ): Promise<void> {
    return this.exports.send(userId, options, response);
  }
}
