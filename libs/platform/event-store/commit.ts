import type { EntityManager } from 'typeorm';
import type { Envelope } from '#contracts/envelope';
import type { AnyEvent } from '#contracts/event-catalog';
import type { Topic } from '#contracts/topics';
import { foldSliced } from '../sliced';
import { yieldIfBusy } from '../yield-if-busy';
import type { Fold } from './stream-reader';

export interface StreamRef {
  key: string;
  userId: number;
}

/** What one command wrote. */
export interface Commit<State, Event> extends StreamRef {
  events: Event[];
  envelopes: Envelope[];
  before: State;
  after: State;
}

/** Runs in the transaction that appends a commit. */
export type Projection<State, Event> = (
  manager: EntityManager,
  commit: Commit<State, Event>,
) => Promise<void>;

/** Tables that follow from a stream alone, so that a rebuild or an import can write them anew. */
export interface ReadModel<State, Event> {
  /** As `termwise rebuild` takes it. */
  name: string;
  project: Projection<State, Event>;
  /** Deletes all that one stream has put in. */
  clear: (manager: EntityManager, stream: StreamRef) => Promise<unknown>;
}

export interface Publication<Event> {
  /** Events without a topic stay within the service. */
  topicOf?: (event: Event) => Topic | undefined;
  /** Takes out what is stored but not for subscribers. */
  redacted?: (envelope: Envelope) => Envelope;
}

/** The envelopes of a commit that have a topic. */
export function outgoingOf<Event>(
  { topicOf, redacted }: Publication<Event>,
  { events, envelopes }: Pick<Commit<unknown, Event>, 'events' | 'envelopes'>,
): { topic: Topic; envelope: Envelope }[] {
  return envelopes.flatMap((envelope, index) => {
    const topic = topicOf?.(events[index] as Event);
    return topic ? [{ topic, envelope: redacted?.(envelope) ?? envelope }] : [];
  });
}

/** Folds envelopes back into the commits that wrote them. */
export async function* replay<State, Event extends AnyEvent>(
  { catalog, evolve, initial }: Fold<State, Event>,
  stream: StreamRef,
  source: AsyncIterable<Envelope> | Iterable<Envelope>,
  start: State = initial,
): AsyncIterable<Commit<State, Event>> {
  let before = start;
  let envelopes: Envelope[] = [];
  let events: Event[] = [];
  for await (const envelope of source) {
    await yieldIfBusy();
    envelopes.push(envelope);
    events.push(catalog.decode(envelope));
    if (envelope.streamseq < envelope.commandend) continue;

    const after = await foldSliced(evolve, before, events);
    yield { ...stream, events, envelopes, before, after };
    [before, envelopes, events] = [after, [], []];
  }
}
