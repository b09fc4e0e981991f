import { Injectable } from '@nestjs/common';
import { Refusal } from '#contracts/refusal';
import { Outbound, Unreached } from '#platform/outbound/outbound';
import { MAX_CALENDAR_BYTES } from './calendar-pool';

const FETCH_TIMEOUT_MS = 20_000;
const NOT_MODIFIED = 304;
const HEADERS = {
  accept: 'text/calendar, */*',
  // Microsoft 365 serves a published calendar only to what looks like a browser.
  'user-agent': 'Mozilla/5.0 (X11; Linux) Chrome/139.0.0.0 Termwise',
};

export interface Download {
  bytes: Buffer;
  etag: string | null;
}

@Injectable()
export class RemoteCalendars {
  constructor(private readonly outbound: Outbound) {}

  /**
   * The first download, with the address in its one spelling. `webcal:` stands for https where the
   * host has it, and else for http.
   */
  async find(given: string): Promise<{ url: string; download?: Download }> {
    const tryWith = async (scheme: string): Promise<{ url: string; download?: Download }> => {
      const url = this.outbound.guard.checkUrl(given.replace(/^webcals?:/i, scheme)).href;
      return { url, download: await this.download(url, null) };
    };
    return tryWith('https:').catch((error: unknown) => {
      const mayBeHttp = /^webcal:/i.test(given) && error instanceof Unreached && error.hasNoService;
      if (!mayBeHttp) throw error;
      return tryWith('http:');
    });
  }

  /** Gives `undefined` if the calendar is still the one that `etag` stands for. */
  async download(
    url: string,
    etag: string | null,
    signal?: AbortSignal,
  ): Promise<Download | undefined> {
    const { status, headers, body, isTruncated } = await this.outbound.fetch(url, {
      headers: { ...HEADERS, ...(etag && { 'if-none-match': etag }) },
      maxBytes: MAX_CALENDAR_BYTES,
      timeoutMs: FETCH_TIMEOUT_MS,
      signal,
    });
    if (status === NOT_MODIFIED && etag) return undefined;
    if (status !== 200) {
      const { host } = new URL(url);
      throw new Refusal('upstream-failed', `${host} answered with HTTP ${status}.`).because({
        code: 'address-failed',
        field: 'url',
        values: { host, status },
      });
    }
    if (isTruncated) {
      throw new Refusal('too-large', `A calendar may have at most ${MAX_CALENDAR_BYTES} bytes.`);
    }
    return { bytes: body, etag: headers.get('etag') };
  }
}
