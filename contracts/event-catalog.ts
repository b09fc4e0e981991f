import { z } from 'zod';
import type { Envelope } from './envelope';
import { UNTIL_FIRST_FAULT } from './refusal';

export interface AnyEvent {
  type: string;
}

export type EventSchema = z.ZodObject<{ type: z.ZodLiteral<string> }>;
export type EventOf<Schemas extends readonly EventSchema[]> = z.infer<Schemas[number]>;

/** Turns the `data` of one schema version into that of the next. */
type Upgrade = (data: Record<string, unknown>) => Record<string, unknown>;

export function defineEvent<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape }).describe(description);
}

/**
 * The events of one kind of stream. A type starts at schema version 1, and each upgrade listed for
 * it adds one, so stored events of any version decode to today's shape.
 */
export class EventCatalog<Event extends AnyEvent> {
  private readonly schemaByType: ReadonlyMap<string, EventSchema>;

  constructor(
    readonly schemas: readonly (EventSchema & z.ZodType<Event>)[],
    private readonly upgrades: Partial<Record<string, Upgrade[]>> = {},
  ) {
    this.schemaByType = new Map(schemas.map((schema) => [schema.shape.type.value, schema]));
  }

  versionOf(type: string): number {
    return 1 + (this.upgrades[type]?.length ?? 0);
  }

  /** Checks an event before it is written, so that whatever is stored can be read back. */
  check(event: AnyEvent): Event {
    const schema = this.schemaByType.get(event.type);
    if (!schema) throw new Error(`Unknown event type ${event.type}`);
    return schema.parse(event, UNTIL_FIRST_FAULT) as Event;
  }

  decode({ type, schemaversion, data }: Envelope): Event {
    if (schemaversion > this.versionOf(type)) {
      throw new Error(`${type} version ${schemaversion} was written by a newer Termwise`);
    }
    const upgrades = this.upgrades[type]?.slice(schemaversion - 1) ?? [];
    return this.check({ ...upgrades.reduce((older, upgrade) => upgrade(older), data), type });
  }
}
