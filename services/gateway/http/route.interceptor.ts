import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import { type ReflectableDecorator, Reflector } from '@nestjs/core';
import type { Response } from 'express';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { JsonText } from '#platform/calls/json-text';
import { keyedRequestOf } from './caller';
import { Idempotency } from './idempotency';
import { readBody } from './read-body';
import { Bare, MaxFileBytes, ReadsOwnBody, requestOf, SecretReply } from './route';
import { checkStorable } from './storable';

const SUCCESS = { status: '10000', info: 'success' };

/** The envelope up to where its `data` begins. */
export const ENVELOPE_START = `${JSON.stringify(SUCCESS).slice(0, -1)},"data":`;

function enveloped(data: unknown, response: Response): unknown {
  if (!(data instanceof JsonText)) return { ...SUCCESS, data };
  response.setHeader('content-type', 'application/json; charset=utf-8');
  return `${ENVELOPE_START}${data.text}}`;
}

/**
 * What happens around every route: its body is read, a repeated idempotency key is answered, and its
 * reply is put in the envelope. They share one interceptor, since each more slows every request.
 */
@Injectable()
export class RouteInterceptor implements NestInterceptor {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly reflector: Reflector,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    return from(this.reply(context, next));
  }

  private async reply(context: ExecutionContext, next: CallHandler): Promise<unknown> {
    const [request, response] = [
      requestOf(context),
      context.switchToHttp().getResponse<Response>(),
    ];
    const mark = <Given, Value>(decorator: ReflectableDecorator<Given, Value>): Value | undefined =>
      this.reflector.get<Value | undefined>(decorator, context.getHandler());
    const answer = async (): Promise<unknown> => {
      const data: unknown = await lastValueFrom(next.handle());
      return mark(Bare) ? data : enveloped(data, response);
    };

    checkStorable(request.query);
    if (request.method === 'GET' || mark(ReadsOwnBody)) return answer();
    await readBody(request, response, mark(MaxFileBytes));
    const keyed = mark(SecretReply) ? undefined : keyedRequestOf(request);
    return keyed ? this.idempotency.once(keyed, response, answer) : answer();
  }
}
