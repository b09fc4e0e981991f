import type { CommandContext, ServiceName } from '#contracts/call';
import type { Envelope } from '#contracts/envelope';
import type { AnyEvent, EventCatalog } from '#contracts/event-catalog';
import { traceparent } from '../telemetry/tracing';

export interface Destination<Event extends AnyEvent> {
  service: ServiceName;
  streamId: string;
  catalog: EventCatalog<Event>;
  /** The stream's version before the command. */
  version: number;
}

/** Wraps the events of one command. */
export function envelop<Event extends AnyEvent>(
  { service, streamId, catalog, version }: Destination<Event>,
  events: Event[],
  context: CommandContext & { now: Date },
): Envelope[] {
  const [time, parent] = [context.now.toISOString(), traceparent()];
  return events.map(({ type, ...data }, index) => ({
    specversion: '1.0',
    id: `${streamId}/${version + index + 1}`,
    source: `/termwise/${service}`,
    type,
    subject: streamId,
    time,
    datacontenttype: 'application/json',
    schemaversion: catalog.versionOf(type),
    streamseq: version + index + 1,
    userid: context.userId,
    actor: context.actor,
    commandid: context.commandId,
    commandname: context.commandName,
    commandend: version + events.length,
    traceparent: parent,
    data,
  }));
}
