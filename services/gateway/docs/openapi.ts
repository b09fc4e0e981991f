import { type INestApplication, RequestMethod } from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA } from '@nestjs/common/constants';
import { MetadataScanner, ModulesContainer, Reflector } from '@nestjs/core';
import { groupBy } from '#collections';
import { REFUSAL_STATUSES } from '#contracts/refusal';
import { description, version } from '#package';
import { documentedPartsOf, type Operation, Undocumented } from '../http/documentation';
import { AdminOnly, Public } from '../http/route';

interface Route {
  method: string;
  path: string;
  handler: () => unknown;
}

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

const COMPONENTS = {
  securitySchemes: {
    bearer: { scheme: 'bearer', bearerFormat: 'JWT', type: 'http' },
    subscriber: { type: 'http', scheme: 'bearer', description: '`SUBSCRIBER_TOKEN`' },
  },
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

const reflector = new Reflector();

function pathOf(...owners: object[]): string {
  const segments = owners
    .flatMap((owner) => (Reflect.getMetadata(PATH_METADATA, owner) as string).split('/'))
    .filter(Boolean);
  return `/${segments.join('/').replace(/:(\w+)/g, '{$1}')}`;
}

function routesOf(app: INestApplication): Route[] {
  return [...app.get(ModulesContainer).values()]
    .flatMap((module) => [...module.controllers.values()])
    .flatMap(({ metatype }) => metatype ?? [])
    .filter((controller) => !reflector.get<true | undefined>(Undocumented, controller))
    .flatMap((controller) =>
      new MetadataScanner()
        .getAllMethodNames(controller.prototype as object)
        .map((name) => Reflect.get(controller.prototype, name) as Route['handler'])
        .filter((handler) => Reflect.hasMetadata(METHOD_METADATA, handler))
        .map((handler) => ({
          handler,
          method:
            RequestMethod[reflector.get<RequestMethod>(METHOD_METADATA, handler)].toLowerCase(),
          path: pathOf(controller, handler),
        })),
    );
}

/** What the route declares, and what the global guard, filter and interceptor give it. */
function operationOf({ method, path, handler }: Route): object {
  const parts = documentedPartsOf(handler);
  const { summary, security, requestBody, responses } = Object.assign({}, ...parts) as Operation;
  if (!responses) throw new Error(`${method} ${path} does not declare its reply`);
  const isPublic = reflector.get<true | undefined>(Public, handler);
  const isForAdmins = reflector.get<true | undefined>(AdminOnly, handler);
  const takesKey = !isPublic && method !== 'get';
  return {
    operationId: operationIdOf(method, path),
    parameters: [
      ...[...path.matchAll(/{(\w+)}/g)].map(([, name]) => ({
        name,
        required: true,
        in: 'path',
        schema: { type: 'string' },
      })),
      ...parts.flatMap(({ parameters }) => parameters ?? []),
      ...(takesKey ? [{ $ref: '#/components/parameters/IdempotencyKey' }] : []),
    ],
    requestBody,
    responses: {
      ...responses,
      ...(!isPublic && { 401: reply('Unauthorized') }),
      '4XX': reply('Refused'),
      '5XX': reply('Failed'),
    },
    summary,
    tags: [path.split(/[/.]/)[1]],
    ...(isPublic && { security: security ?? [] }),
    ...(isForAdmins && { description: 'For administrators only.' }),
  };
}

export function openApiOf(app: INestApplication): object {
  const paths = [...groupBy(routesOf(app), ({ path }) => path)].map(([path, routes]) => [
    path,
    Object.fromEntries(routes.map((route) => [route.method, operationOf(route)])),
  ]);
  return {
    openapi: '3.0.0',
    paths: Object.fromEntries(paths) as object,
    info: { title: 'Termwise', description: CONVENTIONS, version },
    servers: [{ url: '/api/v1' }],
    components: COMPONENTS,
    security: [{ bearer: [] }],
  };
}
