import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  HttpCode,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import type { z } from 'zod';
import type { Caller } from '#contracts/call';
import { parseInput, Refusal } from '#contracts/refusal';
import { callerOf } from './caller';
import { documentBody, documentFile, documentQuery, documentReply } from './documentation';
import { readQuery } from './query';

export const requestOf = (context: ExecutionContext): Request =>
  context.switchToHttp().getRequest<Request>();

/** Marks a route that needs no token. */
export const Public = Reflector.createDecorator<undefined, true>({ transform: () => true });

/** Marks a route for administrators. */
export const AdminOnly = Reflector.createDecorator<undefined, true>({ transform: () => true });

/** Marks a route whose reply holds a secret, and so is not stored for an idempotency key. */
export const SecretReply = Reflector.createDecorator<undefined, true>({ transform: () => true });

export const MaxFileBytes = Reflector.createDecorator<number>();
export const ReadsOwnBody = Reflector.createDecorator<undefined, true>({ transform: () => true });

export const bodyTooLarge = (maxBytes: number): Refusal =>
  new Refusal('too-large', `The body may have at most ${maxBytes} bytes.`);

/** The signed-in user, with the command id that this request's calls go under. */
export const SignedIn = createParamDecorator((_data: unknown, context): Caller =>
  callerOf(requestOf(context)),
);

/** Declares the `data` of a route's reply. */
export function Replies(data: z.ZodType, summary: string): MethodDecorator {
  return applyDecorators(HttpCode(200), documentReply(data, summary));
}

/** A parameter whose one declaration gives its validation and its place in the OpenAPI document. */
function parameter(
  read: (request: Request) => unknown,
  ...onMethod: MethodDecorator[]
): ParameterDecorator {
  return (target, key = '', index) => {
    createParamDecorator((_data: unknown, context) => read(requestOf(context)))()(
      target,
      key,
      index,
    );
    const descriptor = Object.getOwnPropertyDescriptor(target, key) ?? {};
    for (const decorate of onMethod) decorate(target, key, descriptor);
  };
}

export function JsonBody(schema: z.ZodType): ParameterDecorator {
  return parameter((request) => parseInput(schema, request.body ?? {}), documentBody(schema));
}

export function QueryParams(schema: z.ZodObject): ParameterDecorator {
  return parameter((request) => readQuery(schema, request.query), documentQuery(schema));
}

/** The body as a `Buffer`, whatever its content type. */
export function FileBody(maxBytes: number): ParameterDecorator {
  return parameter(
    (request) => request.body ?? Buffer.alloc(0),
    MaxFileBytes(maxBytes),
    documentFile(),
  );
}

async function* chunksOf(request: Request, maxBytes: number): AsyncIterable<Buffer> {
  let bytes = 0;
  try {
    // The connection must outlive a refusal, or the client would not get to read it.
    for await (const chunk of request.iterator({
      destroyOnReturn: false,
    }) as AsyncIterable<Buffer>) {
      if ((bytes += chunk.length) > maxBytes) throw bodyTooLarge(maxBytes);
      yield chunk;
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('invalid-input', 'The body broke off.');
  } finally {
    request.resume();
  }
}

/** The body in chunks, as it arrives. Its reply is not stored for an idempotency key. */
export function StreamedBody(maxBytes: number): ParameterDecorator {
  return parameter((request) => chunksOf(request, maxBytes), ReadsOwnBody(), documentFile());
}
