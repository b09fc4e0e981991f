import {
  applyDecorators,
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  RequestMapping,
  RequestMethod,
  UseInterceptors,
} from '@nestjs/common';
import { type ReflectableDecorator, Reflector } from '@nestjs/core';
import type { Response } from 'express';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { keyedRequestOf } from './caller';
import { Bare, bodyOf } from './envelope';
import { Idempotency } from './idempotency';
import { readBody } from './read-body';
import { MaxFileBytes, ReadsOwnBody, requestOf, SecretReply } from './route';

/** Reads the body, and answers a repeated idempotency key. */
@Injectable()
class WriteInterceptor implements NestInterceptor {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly reflector: Reflector,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    return from(this.reply(context, () => lastValueFrom(next.handle())));
  }

  private async reply(context: ExecutionContext, answer: () => Promise<unknown>): Promise<unknown> {
    const request = requestOf(context);
    const response = context.switchToHttp().getResponse<Response>();
    const mark = <Given, Value>(decorator: ReflectableDecorator<Given, Value>): Value | undefined =>
      this.reflector.get<Value | undefined>(decorator, context.getHandler());

    if (request.method === 'GET' || mark(ReadsOwnBody)) return answer();
    await readBody(request, response, mark(MaxFileBytes));
    const keyed = mark(SecretReply) ? undefined : keyedRequestOf(request);
    if (!keyed) return answer();
    return new Bare(await this.idempotency.once(keyed, response, () => answer().then(bodyOf)));
  }
}

const writing =
  (method: RequestMethod) =>
  (path?: string): MethodDecorator =>
    applyDecorators(RequestMapping({ method, path }), UseInterceptors(WriteInterceptor));

// Nest's decorators, with the interceptor that reads need not pay for.
export const Post = writing(RequestMethod.POST);
export const Put = writing(RequestMethod.PUT);
export const Delete = writing(RequestMethod.DELETE);
export const All = writing(RequestMethod.ALL);
