import { z } from 'zod';
import { type Envelope, envelope as envelopeSchema } from '#contracts/envelope';
import type { AnyEvent } from '#contracts/event-catalog';
import { describeIssues, Refusal, UNTIL_FIRST_FAULT } from '#contracts/refusal';
import type { StreamKind } from '../event-store/streams';

const MAX_COMMAND_TEXT_LENGTH = 200;

export const damaged = (kind: string, fault: string): Refusal =>
  new Refusal('unreadable-file', `The export's ${kind} stream is damaged: ${fault}.`).because({
    code: 'not-an-export',
  });

export interface Address {
  streamId: string;
  userId: number;
  /** How many events the stream has before the imported ones. */
  offset: number;
}

function faultOf(envelope: Envelope, position: number, previousEnd: number): string | undefined {
  const { streamseq, commandend, commandid, commandname } = envelope;
  if (streamseq !== position) return 'is missing or out of order';

  const endsWell = previousEnd < streamseq ? commandend >= streamseq : commandend === previousEnd;
  if (!endsWell) return 'belongs to a command that is cut short';

  const isTooLong = Math.max(commandid.length, commandname.length) > MAX_COMMAND_TEXT_LENGTH;
  return isTooLong ? 'has too long a command id or name' : undefined;
}

function decoded<State, Event extends AnyEvent>(
  kind: StreamKind<State, Event>,
  exported: unknown,
  position: number,
): { envelope: Envelope; event: Event } {
  try {
    const envelope = envelopeSchema.parse(exported, UNTIL_FIRST_FAULT);
    return { envelope, event: kind.catalog.decode(envelope) };
  } catch (error) {
    const reason = error instanceof z.ZodError ? describeIssues(error) : (error as Error).message;
    throw damaged(kind.name, `event ${position}: ${reason}`);
  }
}

/** Checks exported envelopes, and addresses them to their new stream. */
export async function* readdressed<State, Event extends AnyEvent>(
  kind: StreamKind<State, Event>,
  source: AsyncIterable<unknown>,
  { streamId, userId, offset }: Address,
): AsyncIterable<Envelope> {
  let [position, commandEnd] = [0, 0];
  const migrated = kind.portability?.migrating?.() ?? ((envelope: Envelope): Envelope => envelope);
  for await (const exported of source) {
    const { envelope, event } = decoded(kind, exported, ++position);
    const fault = faultOf(envelope, position, commandEnd);
    if (fault) throw damaged(kind.name, `event ${position} ${fault}`);
    commandEnd = envelope.commandend;

    const { type, ...data } = kind.portability?.reown?.(event, { userId, offset }) ?? event;
    yield migrated({
      ...envelope,
      id: `${streamId}/${position + offset}`,
      subject: streamId,
      userid: userId,
      streamseq: position + offset,
      commandend: commandEnd + offset,
      schemaversion: kind.catalog.versionOf(type),
      data,
    });
  }
  if (commandEnd > position) throw damaged(kind.name, 'its last command is cut short');
}
