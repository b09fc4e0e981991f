import { z } from 'zod';
import { type Channel, CHANNELS } from '#contracts/channels';
import { envelope } from '#contracts/envelope';
import type { EventSchema } from '#contracts/event-catalog';
import { Topics } from '#contracts/topics';
import { version } from '#package';
import { jsonSchemaOf } from '../http/documentation';

const DESCRIPTION = `Each message is one CloudEvent in structured mode, keyed by user id. Delivery is \
at least once and in order per user. Within a \`subject\`, \`streamseq\` has no gaps: skip what you \
have, and fetch what you lack from \`GET /api/v1/subscriber/log\`.`;

const deadLetter = z.object({
  topic: z.string(),
  key: z.string(),
  value: z.string().describe('The message as it came.'),
  group: z.string().describe('The consumer group that gave up on it.'),
  reason: z.string(),
});

// As input, objects stay open: a later release may add fields, and subscribers must accept them.
const schemaOf = (schema: z.ZodType): object => jsonSchemaOf(schema, 'input', 'draft-7');

function messageOf(schema: EventSchema, schemaVersion: number): object {
  const { type, ...data } = schema.shape;
  const own = z.object({ type, schemaversion: z.literal(schemaVersion), data: z.object(data) });
  return {
    name: type.value,
    summary: schema.description,
    bindings: { kafka: { key: { type: 'string', description: 'The user id.' } } },
    payload: { allOf: [{ $ref: '#/components/schemas/Envelope' }, schemaOf(own)] },
  };
}

function messagesOf({ catalog, only = catalog.schemas }: Channel): object {
  return Object.fromEntries(
    only.map((schema) => {
      const type = schema.shape.type.value;
      return [type, messageOf(schema, catalog.versionOf(type))];
    }),
  );
}

/** The topics and their events, from the schemas that check each event as it is written. */
export function asyncApi(): object {
  const eventChannels = Object.entries(CHANNELS).map(([name, channel]): [string, object] => [
    name,
    {
      address: Topics[name as keyof typeof CHANNELS],
      description: channel.description,
      messages: messagesOf(channel),
    },
  ]);
  const channels = {
    ...Object.fromEntries(eventChannels),
    deadLetters: {
      address: Topics.deadLetters,
      description: 'Internal: messages that a consumer could not handle.',
      messages: { DeadLetter: { contentType: 'application/json', payload: schemaOf(deadLetter) } },
    },
  };
  const operations = Object.keys(channels).map((name): [string, object] => [
    name,
    { action: 'send', channel: { $ref: `#/channels/${name}` } },
  ]);

  return {
    asyncapi: '3.0.0',
    info: { title: 'Termwise events', version, description: DESCRIPTION },
    defaultContentType: 'application/cloudevents+json',
    channels,
    operations: Object.fromEntries(operations),
    components: { schemas: { Envelope: schemaOf(envelope) } },
  };
}
