import type { LookupFunction } from 'node:net';
import type { Dispatcher, Response } from 'undici';
import { Refusal } from '#contracts/refusal';
import { setting, type Settings } from '../settings';
import { AddressGuard } from './address-guard';

const MAX_REDIRECTS = 5;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

const NO_TLS_CODES = ['ERR_SSL_WRONG_VERSION_NUMBER', 'ERR_SSL_PACKET_LENGTH_TOO_LONG'];

/** No HTTP reply came. */
export class Unreached extends Refusal {
  /** Nothing listens on the port, or what does speaks no TLS. A bad certificate is neither. */
  readonly hasNoService: boolean;

  constructor(host: string, { code = '', message }: { code?: string; message: string }) {
    const speaksNoTls = NO_TLS_CODES.includes(code);
    const reason = speaksNoTls ? 'it has no https. Try the address with http' : message || code;
    super('upstream-failed', `${host} could not be reached: ${reason}.`);
    this.hasNoService = speaksNoTls || code === 'ECONNREFUSED';
  }
}

export interface OutboundRequest {
  /** Only a GET follows redirects. */
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Of the reply, after decompression. */
  maxBytes: number;
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface OutboundReply {
  /** After redirects. */
  url: string;
  status: number;
  headers: Response['headers'];
  body: Buffer;
  isTruncated: boolean;
}

async function readAtMost(
  { body }: Response,
  maxBytes: number,
): Promise<Pick<OutboundReply, 'body' | 'isTruncated'>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { body: Buffer.concat(chunks, Math.min(size, maxBytes)), isTruncated: size > maxBytes };
}

/** The only way to a URL that a user or a model named. Every hop passes the address guard. */
export class Outbound {
  private dispatcher?: Dispatcher;

  constructor(readonly guard: AddressGuard) {}

  static from(settings: Settings): Outbound {
    const { OUTBOUND_ALLOWED_HOSTS } = settings.read({
      OUTBOUND_ALLOWED_HOSTS: setting.list().default([]),
    });
    return new Outbound(new AddressGuard(OUTBOUND_ALLOWED_HOSTS.map((host) => host.toLowerCase())));
  }

  /** Any HTTP status is a reply. No reply is the refusal `upstream-failed`. */
  async fetch(target: string, request: OutboundRequest): Promise<OutboundReply> {
    const url = this.guard.checkUrl(target);
    const deadline = AbortSignal.timeout(request.timeoutMs);
    const signal = request.signal ? AbortSignal.any([request.signal, deadline]) : deadline;
    try {
      return await this.follow(url, { ...request, signal });
    } catch (error) {
      request.signal?.throwIfAborted();
      const cause = (error as Error).cause ?? error;
      if (cause instanceof Refusal) throw cause;
      const timedOut = { message: `no answer within ${request.timeoutMs / 1000} s` };
      throw new Unreached(url.host, deadline.aborted ? timedOut : (cause as Error));
    }
  }

  private async follow(first: URL, request: OutboundRequest): Promise<OutboundReply> {
    const { method = 'GET', headers, body, signal, maxBytes } = request;
    const { Agent, fetch } = await import('undici');
    const dispatcher = (this.dispatcher ??= new Agent({ connect: { lookup: this.lookUp } }));

    let url = first;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await fetch(url, {
        method,
        headers: { 'user-agent': 'Termwise', ...headers },
        body,
        signal,
        dispatcher,
        redirect: 'manual',
      });
      const location = response.headers.get('location');
      if (method !== 'GET' || !location || !REDIRECT_STATUSES.includes(response.status)) {
        return {
          url: url.href,
          status: response.status,
          headers: response.headers,
          ...(await readAtMost(response, maxBytes)),
        };
      }
      await response.body?.cancel();
      url = this.guard.checkUrl(new URL(location, url).href);
    }
    throw new Refusal(
      'upstream-failed',
      `${first.host} redirected more than ${MAX_REDIRECTS} times.`,
    );
  }

  private readonly lookUp: LookupFunction = (host, { all }, callback) => {
    this.guard.addressesOf(host).then(
      (addresses) =>
        callback(null, all ? addresses : (addresses[0]?.address ?? ''), addresses[0]?.family),
      (error: unknown) => callback(error as Error, []),
    );
  };
}
