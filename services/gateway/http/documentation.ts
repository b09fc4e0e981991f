import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiOkResponse, ApiOperation, ApiQuery } from '@nestjs/swagger';
import { z } from 'zod';

const jsonSchemaOf = (schema: z.ZodType, io: 'input' | 'output'): object =>
  z.toJSONSchema(schema, { target: 'openapi-3.0', io, unrepresentable: 'any' });

export function documentReply(data: z.ZodType, summary: string): MethodDecorator {
  const envelope = z.object({ status: z.string(), info: z.string() });
  const reply = data instanceof z.ZodUndefined ? envelope : envelope.extend({ data });
  return applyDecorators(
    ApiOperation({ summary }),
    ApiOkResponse({ schema: jsonSchemaOf(reply, 'output') }),
  );
}

export function documentBody(schema: z.ZodType): MethodDecorator {
  return ApiBody({ schema: jsonSchemaOf(schema, 'input') });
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
      required: !field.safeParse(undefined).success,
      schema: jsonSchemaOf(field, 'input'),
    }),
  );
  return applyDecorators(...parameters);
}
