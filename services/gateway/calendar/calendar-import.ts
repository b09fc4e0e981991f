import { Injectable } from '@nestjs/common';
import type { Caller, InputOf } from '#contracts/call';
import { ImportCalendar, type ImportedCalendar } from '#contracts/schedule/calendar-exchange';
import { GetTerm } from '#contracts/schedule/term';
import { note } from '#contracts/words/import-notes';
import { Calls } from '#platform/calls/calls';
import { CalendarPool } from './calendar-pool';
import type { ReadCalendar } from './calendar.worker';

type Intake = Omit<InputOf<typeof ImportCalendar>, 'content'>;

/** The two steps that files and subscriptions share. */
@Injectable()
export class CalendarImport {
  constructor(
    private readonly calls: Calls,
    private readonly pool: CalendarPool,
  ) {}

  async read(bytes: Buffer, caller: Caller): Promise<ReadCalendar> {
    const term = await this.calls.send(GetTerm, {}, caller);
    return this.pool.run('readCalendar', { bytes, timeZone: term.time_zone }, caller);
  }

  async store(reading: ReadCalendar, intake: Intake, caller: Caller): Promise<ImportedCalendar> {
    const { skipped, notes, content } = reading;
    const counts = await this.calls.send(ImportCalendar, { ...intake, content }, caller);
    return {
      ...counts,
      skipped: skipped.map(({ where, reason }) => ({ where: where.en, reason: reason.en })),
      notes: notes.map(({ en }) => en),
      wordings: {
        skipped: skipped.map(({ where, reason }) =>
          note('about', { subject: where, note: reason }),
        ),
        notes,
      },
    };
  }
}
