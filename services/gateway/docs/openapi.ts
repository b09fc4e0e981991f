import type { INestApplication } from '@nestjs/common';
import { MetadataScanner, ModulesContainer, Reflector } from '@nestjs/core';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { REFUSAL_STATUSES } from '#contracts/refusal';
import { description, version } from '#package';
import { AdminOnly, Public } from '../http/route';

const METHODS = ['get', 'post', 'put', 'patch', 'delete'] as const;

type Operation = NonNullable<OpenAPIObject['paths'][string]['get']>;
type Handler = () => unknown;

const CONVENTIONS = `${description}

A reply is \`{status, info, data}\`. \`status\` is a string: \`10000\` for success, else the code of \
the refusal. Sign in with \`POST /user/login\`, then pass the access token to **Authorize**.`;

const refusal = {
  type: 'object',
  required: ['status', 'info'],
  properties: {
    status: {
      type: 'string',
      description: Object.entries(REFUSAL_STATUSES)
        .map(([code, status]) => `${status} ${code}`)
        .join(', '),
    },
    info: { type: 'string', description: 'The cause, in words for the user.' },
    data: { description: 'For a few refusals, what is in the way.' },
    causes: {
      type: 'array',
      description: 'What is wrong, for a client that words it itself.',
      items: {
        type: 'object',
        required: ['code'],
        properties: {
          code: { type: 'string' },
          field: { type: 'string' },
          values: { type: 'object' },
        },
      },
    },
  },
};

const refusalReply = (why: string): { description: string; content: Record<string, object> } => ({
  description: why,
  content: { 'application/json': { schema: { $ref: '#/components/schemas/Refusal' } } },
});

const COMPONENTS: OpenAPIObject['components'] = {
  schemas: { Refusal: refusal },
  responses: {
    Refused: refusalReply('Refused, and nothing was stored. HTTP 429 comes with `Retry-After`.'),
    Unauthorized: refusalReply('The token is missing, expired or revoked.'),
    Failed: refusalReply('The server or something it depends on failed.'),
  },
  parameters: {
    IdempotencyKey: {
      name: 'Idempotency-Key',
      in: 'header',
      description: 'A repeat under the same key gets the first reply and has no further effect.',
      schema: { type: 'string' },
    },
  },
};

const reply = (name: string): { $ref: string } => ({ $ref: `#/components/responses/${name}` });

/** It follows from the route alone, so it lasts as long as the route: `getTaskClassList`. */
function operationIdOf(method: string, path: string): string {
  const words = path.split(/[^a-z\d]+/i).filter(Boolean);
  return method + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

const handlerName = (controller: string, method: string): string => `${controller}.${method}`;

function handlersOf(app: INestApplication): Map<string, Handler> {
  const controllers = [...app.get(ModulesContainer).values()]
    .flatMap((module) => [...module.controllers.values()])
    .flatMap(({ metatype }) => metatype ?? []);
  return new Map(
    controllers.flatMap(({ name, prototype }) =>
      new MetadataScanner()
        .getAllMethodNames(prototype as object)
        .map((method) => [handlerName(name, method), Reflect.get(prototype, method) as Handler]),
    ),
  );
}

/** Adds what the global guard, filter and interceptors give every route. */
function completed(
  operation: Operation,
  method: string,
  path: string,
  handler: Handler,
): Operation {
  const reflector = new Reflector();
  const isPublic = reflector.get<true | undefined>(Public, handler);
  const isForAdmins = reflector.get<true | undefined>(AdminOnly, handler);
  const takesKey = !isPublic && method !== 'get';
  return {
    ...operation,
    operationId: operationIdOf(method, path),
    tags: [path.split(/[/.]/)[1] ?? ''],
    ...(isPublic && { security: operation.security ?? [] }),
    ...(isForAdmins && { description: 'For administrators only.' }),
    parameters: [
      ...(operation.parameters ?? []),
      ...(takesKey ? [{ $ref: '#/components/parameters/IdempotencyKey' }] : []),
    ],
    responses: {
      ...operation.responses,
      ...(!isPublic && { 401: reply('Unauthorized') }),
      '4XX': reply('Refused'),
      '5XX': reply('Failed'),
    },
  };
}

export function openApiOf(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Termwise')
    .setDescription(CONVENTIONS)
    .setVersion(version)
    .addServer('/api/v1')
    .addBearerAuth()
    .addSecurity('subscriber', {
      type: 'http',
      scheme: 'bearer',
      description: '`SUBSCRIBER_TOKEN`',
    })
    .addSecurityRequirements('bearer')
    .build();
  const document = SwaggerModule.createDocument(
    app,
    { ...base, components: { ...base.components, ...COMPONENTS } },
    { ignoreGlobalPrefix: true, operationIdFactory: handlerName },
  );

  const handlers = handlersOf(app);
  for (const [path, item] of Object.entries(document.paths)) {
    for (const method of METHODS) {
      const operation = item[method];
      const handler = handlers.get(operation?.operationId ?? '');
      if (operation && handler) item[method] = completed(operation, method, path, handler);
    }
  }
  return document;
}
