import { ExpressAdapter } from '@nestjs/platform-express';
import type { Response } from 'express';
import { JsonText } from '#platform/calls/json-text';

const SUCCESS = { status: '10000', info: 'success' };

/** The envelope up to where its `data` begins. */
export const ENVELOPE_START = `${JSON.stringify(SUCCESS).slice(0, -1)},"data":`;

/** A route's reply that goes out as it is, without the envelope. */
export class Bare<Body = unknown> {
  constructor(readonly body: Body) {}
}

/** SmartFlow's two successes that say "there is nothing", with HTTP 200 and no `data`. */
export const NO_TODOS = new Bare({ status: '10001', info: 'There are no tasks.' });
export const NOTHING_AHEAD = new Bare({ status: '10002', info: 'Nothing is on now or later.' });

export const bodyOf = (reply: unknown): unknown =>
  reply instanceof Bare ? reply.body : { ...SUCCESS, data: reply };

/** Puts whatever a route returns in the envelope. An interceptor would slow every request. */
export class EnvelopeAdapter extends ExpressAdapter {
  override reply(response: Response, reply: unknown): void {
    response.setHeader('content-type', 'application/json; charset=utf-8');
    response.end(
      reply instanceof JsonText ? `${ENVELOPE_START}${reply.text}}` : JSON.stringify(bodyOf(reply)),
    );
  }
}
