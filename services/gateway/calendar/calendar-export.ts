import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { ExportCalendar, type ExportOptions } from '#contracts/schedule/calendar-exchange';
import { signalOfClient } from '#platform/calls/call-transport';
import { Calls, onBehalfOf } from '#platform/calls/calls';
import { Documented } from '../http/documentation';
import { CalendarPool } from './calendar-pool';

const NOT_MODIFIED = 304;

/** Declares a route that answers through `CalendarExport.send`. */
export function RepliesWithCalendar(summary: string): MethodDecorator {
  return Documented(() => ({
    summary,
    responses: {
      200: {
        description: 'Success',
        content: { 'text/calendar': { schema: { type: 'string' } } },
      },
      [NOT_MODIFIED]: { description: 'The calendar still has the ETag in If-None-Match.' },
    },
  }));
}

@Injectable()
export class CalendarExport {
  constructor(
    private readonly calls: Calls,
    private readonly pool: CalendarPool,
  ) {}

  async send(userId: number, options: ExportOptions, response: Response): Promise<void> {
    const caller = { ...onBehalfOf(userId, 'user'), signal: signalOfClient(response) };
    const { text: json } = await this.calls.sendForText(ExportCalendar, options, caller);
    const etag = `"${createHash('sha256').update(json).digest('base64url')}"`;
    const headers = { etag, 'cache-control': 'private, no-cache' };

    // Express's own check gives way to `Cache-Control: no-cache`, which `fetch` sends with every ETag.
    if (response.req.get('if-none-match')?.includes(etag)) {
      response.status(NOT_MODIFIED).set(headers).end();
      return;
    }
    const text = await this.pool.run('writeCalendar', json, caller);
    response.attachment('termwise.ics').type('text/calendar').set(headers).send(text);
  }
}
