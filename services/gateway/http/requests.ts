import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import type { NextFunction, Request, Response } from 'express';
import { metrics } from '#platform/telemetry/metrics';
import { inSpan } from '#platform/telemetry/tracing';

const MAX_DRAIN_MS = 10_000;
const DRAIN_CHECK_MS = 25;

const isStream = (response: Response): boolean =>
  String(response.getHeader('content-type')).startsWith('text/event-stream');

/** The route's pattern. The path itself can hold a secret, and would make a label of every typo. */
const routeOf = (request: Request): string =>
  (request.route as { path?: string } | undefined)?.path ?? 'other';

/** Measures and traces every request, and lets those under way finish before the gateway stops. */
@Injectable()
export class Requests implements BeforeApplicationShutdown {
  private readonly open = new Set<Response>();
  private isDraining = false;

  readonly watch = (request: Request, response: Response, next: NextFunction): void => {
    const stopTimer = metrics.requests.startTimer();
    if (this.isDraining) response.setHeader('connection', 'close');
    this.open.add(response);

    inSpan(request.method, { parent: request.get('traceparent') ?? null }, (span) => {
      response.once('close', () => {
        const labels = {
          method: request.method,
          route: routeOf(request),
          status: response.statusCode,
        };
        this.open.delete(response);
        if (!isStream(response)) stopTimer(labels);
        span
          .updateName(`${labels.method} ${labels.route}`)
          .setAttribute('http.response.status_code', labels.status)
          .end();
      });
      next();
    });
  };

  /** Streams are not waited for: closing them makes their clients resume on another gateway. */
  async beforeApplicationShutdown(): Promise<void> {
    this.isDraining = true;
    const deadline = performance.now() + MAX_DRAIN_MS;
    while (![...this.open].every(isStream) && performance.now() < deadline)
      await sleep(DRAIN_CHECK_MS);
  }
}
