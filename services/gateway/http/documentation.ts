import { applyDecorators, HttpCode } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { z } from 'zod';

/** As in OpenAPI. Each of a route's decorators gives some of it. */
export interface Operation {
  summary?: string;
  security?: object[];
  parameters?: object[];
  requestBody?: object;
  responses?: Record<string, object>;
}

const partsByHandler = new WeakMap<object, (() => Operation)[]>();

/** `part` is only called to write the OpenAPI document, so that a server starts without that work. */
export function Documented(part: () => Operation): MethodDecorator {
  return (_target, _key, { value }) => {
    const handler = value as object;
    partsByHandler.set(handler, [...(partsByHandler.get(handler) ?? []), part]);
  };
}

export const documentedPartsOf = (handler: object): Operation[] =>
  partsByHandler.get(handler)?.map((part) => part()) ?? [];

/** Marks a controller whose routes are not in the OpenAPI document. */
export const Undocumented = Reflector.createDecorator<undefined, true>({ transform: () => true });

/** zod states the range of a safe integer on every integer, which only clutters the document. */
function dropSafeRange({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

/** The format says the same as zod's pattern of 300 characters. */
function dropDatePattern({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.format === 'date' || jsonSchema.format === 'date-time') delete jsonSchema.pattern;
}

export function jsonSchemaOf(
  schema: z.ZodType,
  io: 'input' | 'output',
  target: 'openapi-3.0' | 'draft-7' = 'openapi-3.0',
): object {
  const { $schema, ...jsonSchema } = z.toJSONSchema(schema, {
    target,
    io,
    unrepresentable: 'any',
    override: (node) => {
      dropSafeRange(node);
      dropDatePattern(node);
    },
  });
  return jsonSchema;
}

function documentContent(
  summary: string,
  description: string,
  content: () => object,
): MethodDecorator {
  return applyDecorators(
    HttpCode(200),
    Documented(() => ({ summary, responses: { 200: { description, content: content() } } })),
  );
}

const json = (schema: z.ZodType, io: 'input' | 'output'): object => ({
  'application/json': { schema: jsonSchemaOf(schema, io) },
});

/** Declares a route that answers with JSON outside the envelope. */
export function RepliesWithJson(reply: z.ZodType, summary: string): MethodDecorator {
  return documentContent(summary, 'Success', () => json(reply, 'output'));
}

/** Declares a route that answers with Server-Sent Events. `frames` says what they hold. */
export function RepliesWithEvents(summary: string, frames: string): MethodDecorator {
  return documentContent(summary, frames, () => {
    const frame = z.object({ id: z.string(), event: z.string().optional(), data: z.string() });
    return { 'text/event-stream': { schema: jsonSchemaOf(frame, 'input') } };
  });
}

export function documentReply(data: z.ZodType, summary: string): MethodDecorator {
  return documentContent(summary, 'Success', () => {
    const envelope = z.object({ status: z.string(), info: z.string() });
    return json(data instanceof z.ZodUndefined ? envelope : envelope.extend({ data }), 'output');
  });
}

export function documentBody(schema: z.ZodType): MethodDecorator {
  return Documented(() => ({
    requestBody: { required: !schema.safeParse({}).success, content: json(schema, 'input') },
  }));
}

export function documentFile(): MethodDecorator {
  const content = { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } };
  return Documented(() => ({ requestBody: { required: true, content } }));
}

export function documentQuery({ shape }: z.ZodObject): MethodDecorator {
  return Documented(() => ({
    parameters: Object.entries<z.ZodType>(shape).map(([name, field]) => ({
      name,
      required: !field.safeParse(undefined).success,
      in: 'query',
      description: field.description,
      schema: jsonSchemaOf(field, 'input'),
    })),
  }));
}
