import { Injectable } from '@nestjs/common';
import { Refusal } from '#contracts/refusal';
import { Outbound } from '#platform/outbound/outbound';
import { MAX_CALENDAR_BYTES } from './calendar-pool';

const FETCH_TIMEOUT_MS = 20_000;
const NOT_MODIFIED = 304;

export interface Download {
  bytes: Buffer;
  etag: string | null;
}

@Injectable()
export class RemoteCalendars {
  constructor(private readonly outbound: Outbound) {}

  /** The address in its one spelling. `webcal:` only tells a phone which app to open. */
  addressOf(url: string): string {
    return this.outbound.guard.checkUrl(url.replace(/^webcals?:/i, 'https:')).href;
  }

  /** Gives `undefined` if the calendar is still the one that `etag` stands for. */
  async download(
    url: string,
    etag: string | null,
    signal?: AbortSignal,
  ): Promise<Download | undefined> {
    const { status, headers, body, isTruncated } = await this.outbound.fetch(url, {
      headers: { accept: 'text/calendar, */*', ...(etag && { 'if-none-match': etag }) },
      maxBytes: MAX_CALENDAR_BYTES,
      timeoutMs: FETCH_TIMEOUT_MS,
      signal,
    });
    if (status === NOT_MODIFIED && etag) return undefined;
    if (status !== 200) {
      throw new Refusal('upstream-failed', `${new URL(url).host} answered with HTTP ${status}.`);
    }
    if (isTruncated) {
      throw new Refusal('too-large', `A calendar may have at most ${MAX_CALENDAR_BYTES} bytes.`);
    }
    return { bytes: body, etag: headers.get('etag') };
  }
}
