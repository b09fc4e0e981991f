import { promisify } from 'node:util';
import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { json, raw, type Request, type Response } from 'express';
import type { Observable } from 'rxjs';
import { Refusal } from '#contracts/refusal';
import { bodyTooLarge, MaxFileBytes, ReadsOwnBody } from './route';
import { checkStorable } from './storable';

const MAX_JSON_BYTES = 1024 * 1024;
const anyType = (): boolean => true;
const readJson = promisify(json({ type: anyType, limit: MAX_JSON_BYTES }));

@Injectable()
export class BodyInterceptor implements NestInterceptor {
  constructor(private readonly reflector: Reflector) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    if (this.reflector.get<true | undefined>(ReadsOwnBody, context.getHandler()))
      return next.handle();
    const http = context.switchToHttp();
    const maxFileBytes = this.reflector.get<number | undefined>(MaxFileBytes, context.getHandler());
    const read = maxFileBytes ? promisify(raw({ type: anyType, limit: maxFileBytes })) : readJson;
    try {
      await read(http.getRequest<Request>(), http.getResponse<Response>());
    } catch (error) {
      const { type, message } = error as { type?: string; message: string };
      if (type !== 'entity.too.large')
        throw new Refusal('invalid-input', `The body cannot be read: ${message}`);
      throw bodyTooLarge(maxFileBytes ?? MAX_JSON_BYTES);
    }
    const { body, query } = http.getRequest<Request<object, unknown, unknown>>();
    checkStorable(query);
    if (!maxFileBytes) checkStorable(body);
    return next.handle();
  }
}
