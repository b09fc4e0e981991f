import { once } from 'node:events';
import type { Response } from 'express';
import { metrics } from '#platform/telemetry/metrics';

const HEARTBEAT_MS = 5000;
const MAX_STALL_MS = 30_000;

export interface ServerEvent {
  id: string;
  event?: string;
  /** One line. */
  data: string;
}

/** A Server-Sent Events response. Nest's own gives ids to frames that must not move the resume point. */
export class EventStream {
  private readonly closed = new AbortController();

  constructor(
    private readonly response: Response,
    headers: Record<string, string> = {},
  ) {
    response.writeHead(200, {
      'Content-Type': 'text/event-stream; charset=utf-8',
      'Cache-Control': 'no-cache',
      'X-Accel-Buffering': 'no',
      ...headers,
    });
    response.flushHeaders();
    const heartbeat = setInterval(() => response.write(': ping\n\n'), HEARTBEAT_MS);
    metrics.openStreams.inc();
    this.signal.addEventListener('abort', () => {
      clearInterval(heartbeat);
      metrics.openStreams.dec();
    });
    response.on('close', () => this.closed.abort());
    if (response.destroyed) this.closed.abort();
  }

  /** Aborts when the stream has ended, from either side. */
  get signal(): AbortSignal {
    return this.closed.signal;
  }

  /** Waits for a slow client, and drops one that has stopped reading; it can resume. */
  async send({ id, event, data }: ServerEvent): Promise<void> {
    if (this.signal.aborted) return;
    const hasRoom = this.response.write(
      `id: ${id}\n${event ? `event: ${event}\n` : ''}data: ${data}\n\n`,
    );
    if (hasRoom) return;
    const signal = AbortSignal.any([this.signal, AbortSignal.timeout(MAX_STALL_MS)]);
    await once(this.response, 'drain', { signal }).catch(() => this.response.destroy());
  }

  end(): void {
    this.closed.abort();
    this.response.end();
  }
}
