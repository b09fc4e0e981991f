import { applyDecorators, HttpCode } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiOkResponse, ApiOperation, ApiQuery } from '@nestjs/swagger';
import { z } from 'zod';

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

function documentContent(summary: string, description: string, content: object): MethodDecorator {
  return applyDecorators(
    HttpCode(200),
    ApiOperation({ summary }),
    ApiOkResponse({ description, content: { ...content } }),
  );
}

/** Declares a `@Bare()` route that answers with JSON outside the envelope. */
export function RepliesWithJson(reply: z.ZodType, summary: string): MethodDecorator {
  const schema = jsonSchemaOf(reply, 'output');
  return documentContent(summary, 'Success', { 'application/json': { schema } });
}

/** Declares a route that answers with Server-Sent Events. `frames` says what they hold. */
export function RepliesWithEvents(summary: string, frames: string): MethodDecorator {
  const frame = z.object({ id: z.string(), event: z.string().optional(), data: z.string() });
  const schema = jsonSchemaOf(frame, 'input');
  return documentContent(summary, frames, { 'text/event-stream': { schema } });
}

export function documentReply(data: z.ZodType, summary: string): MethodDecorator {
  const envelope = z.object({ status: z.string(), info: z.string() });
  const reply = data instanceof z.ZodUndefined ? envelope : envelope.extend({ data });
  return RepliesWithJson(reply, summary);
}

export function documentBody(schema: z.ZodType): MethodDecorator {
  const required = !schema.safeParse({}).success;
  return ApiBody({ required, schema: jsonSchemaOf(schema, 'input') });
}

export function documentFile(): MethodDecorator {
  return applyDecorators(
    ApiConsumes('application/octet-stream'),
    ApiBody({ schema: { type: 'string', format: 'binary' } }),
  );
}

export function documentQuery({ shape }: z.ZodObject): MethodDecorator {
  const parameters = Object.entries<z.ZodType>(shape).map(([name, field]) =>
    ApiQuery({
      name,
      description: field.description,
      required: !field.safeParse(undefined).success,
      schema: jsonSchemaOf(field, 'input'),
    }),
  );
  return applyDecorators(...parameters);
}
