import { hash, timingSafeEqual } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { Agent } from 'undici';
import type { ServiceName } from '#contracts/call';
import type { InternalServer } from '../internal-server';
import { type CallReceiver, CallTransport, signalOfClient } from './call-transport';

const CALL_PATH = '/call';
const MAX_CALL_BYTES = 64 * 1024 * 1024;
const MAX_CONNECTIONS_PER_SERVICE = 256;

export interface HttpCallOptions {
  secret: string;
  urls: Record<ServiceName, string>;
}

const digestOf = (value: string): Buffer => hash('sha256', value, 'buffer');

export class HttpCalls extends CallTransport {
  private readonly dispatcher = new Agent({ connections: MAX_CONNECTIONS_PER_SERVICE });
  private readonly authorization: string;

  constructor(
    private readonly server: InternalServer,
    private readonly options: HttpCallOptions,
  ) {
    super();
    this.authorization = `Bearer ${options.secret}`;
  }

  async send(
    service: ServiceName,
    request: string,
    deadlineMs: number,
    signal?: AbortSignal,
  ): Promise<string> {
    // An emitter, since an AbortSignal for every call is slow.
    const cancel = new EventEmitter();
    const abort = (): void => void cancel.emit('abort');
    signal?.throwIfAborted();
    signal?.addEventListener('abort', abort);
    const deadline = setTimeout(abort, deadlineMs);
    try {
      const { origin, pathname } = new URL(this.options.urls[service] + CALL_PATH);
      const { statusCode, body } = await this.dispatcher.request({
        origin,
        path: pathname,
        method: 'POST',
        headers: { authorization: this.authorization, 'content-type': 'application/json' },
        body: request,
        signal: cancel,
      });
      const reply = await body.text();
      if (statusCode === 401) throw new Error(`${service} has another INTERNAL_SECRET`);
      if (statusCode !== 200) throw new Error(`${service} answered HTTP ${statusCode}`);
      return reply;
    } finally {
      clearTimeout(deadline);
      signal?.removeEventListener('abort', abort);
    }
  }

  serve(_service: ServiceName, receiver: CallReceiver): Promise<() => Promise<void>> {
    return Promise.resolve(
      this.server.route(CALL_PATH, (request, response) => this.answer(receiver, request, response)),
    );
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  private async answer(
    receiver: CallReceiver,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const { authorization = '', 'content-length': length } = request.headers;
    if (!timingSafeEqual(digestOf(authorization), digestOf(this.authorization))) {
      response.writeHead(401).end();
    } else if (length === undefined || Number(length) > MAX_CALL_BYTES) {
      response.writeHead(413).end();
    } else {
      const reply = await receiver(await text(request), signalOfClient(response));
      response.setHeader('content-type', 'application/json').end(reply);
    }
  }
}
