import { Injectable } from '@nestjs/common';
import type { AnyEvent } from '#contracts/event-catalog';
import { Outbox } from '../bus/outbox';
import { Clock } from '../clock';
import { Identity } from '../identity';
import { Database } from '../storage/database';
import { Storage } from '../storage/migration';
import { ErasedUsers } from '../user-data/erased-users';
import { EventStore } from './event-store';
import { eventTables } from './event-tables';
import { HeldStreams } from './held-streams';
import { unknownPart } from './portability';
import { type StreamKind, Streams } from './streams';

export const ownEventTables = eventTables();
export const eventStorage = Storage.created(
  'event-store',
  '2026-12-25',
  Object.values({ ...ownEventTables }),
);

/** Opens kinds of stream in the service's own event store. */
@Injectable()
export class StreamFactory {
  /** Every kind that the service has opened. */
  readonly opened: Streams<unknown, AnyEvent>[] = [];

  constructor(
    private readonly identity: Identity,
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly erasedUsers: ErasedUsers,
  ) {}

  open<State, Event extends AnyEvent>(kind: StreamKind<State, Event>): Streams<State, Event> {
    const streams = new Streams(kind, {
      service: this.identity.service,
      store: new EventStore(this.database, ownEventTables),
      held: new HeldStreams(this.database, ownEventTables),
      outbox: this.outbox,
      clock: this.clock,
      erasedUsers: this.erasedUsers,
    });
    this.opened.push(streams as unknown as Streams<unknown, AnyEvent>);
    return streams;
  }

  portable(name: string): Streams<unknown, AnyEvent> {
    const streams = this.opened.find(({ kind }) => kind.name === name && kind.portability);
    if (!streams) throw unknownPart(name);
    return streams;
  }
}
