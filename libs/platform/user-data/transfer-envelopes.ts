import { z } from 'zod';
import type { Envelope } from '#contracts/envelope';
import type { AnyEvent } from '#contracts/event-catalog';
import { describeIssues, Refusal } from '#contracts/refusal';
import type { StreamKind } from '../event-store/streams';

const MAX_COMMAND_TEXT_LENGTH = 200;

export const damaged = (kind: string, fault: string): Refusal =>
  new Refusal('unreadable-file', `The export's ${kind} stream is damaged: ${fault}.`);

function faultOf(envelopes: Envelope[], index: number, envelope: Envelope): string | undefined {
  const { streamseq, commandend, commandid, commandname } = envelope;
  if (streamseq !== index + 1) return 'is missing or out of order';

  const previousEnd = envelopes[index - 1]?.commandend ?? 0;
  const endsWell = previousEnd < streamseq ? commandend >= streamseq : commandend === previousEnd;
  if (!endsWell || commandend > envelopes.length) return 'belongs to a command that is cut short';

  const isTooLong = Math.max(commandid.length, commandname.length) > MAX_COMMAND_TEXT_LENGTH;
  return isTooLong ? 'has too long a command id or name' : undefined;
}

function decoded<State, Event extends AnyEvent>(
  kind: StreamKind<State, Event>,
  envelope: Envelope,
): Event {
  try {
    return kind.catalog.decode(envelope);
  } catch (error) {
    const reason = error instanceof z.ZodError ? describeIssues(error) : (error as Error).message;
    throw damaged(kind.name, `event ${envelope.streamseq}: ${reason}`);
  }
}

/** Checks exported envelopes, and addresses them to their new stream, after its `offset` events. */
export function readdressed<State, Event extends AnyEvent>(
  kind: StreamKind<State, Event>,
  envelopes: Envelope[],
  { streamId, userId, offset }: { streamId: string; userId: number; offset: number },
): Envelope[] {
  return envelopes.map((envelope, index) => {
    const fault = faultOf(envelopes, index, envelope);
    if (fault) throw damaged(kind.name, `event ${index + 1} ${fault}`);

    const event = decoded(kind, envelope);
    const { type, ...data } = kind.portability?.reown?.(event, { userId, offset }) ?? event;
    const streamseq = envelope.streamseq + offset;
    return {
      ...envelope,
      id: `${streamId}/${streamseq}`,
      subject: streamId,
      userid: userId,
      streamseq,
      commandend: envelope.commandend + offset,
      schemaversion: kind.catalog.versionOf(type),
      data,
    };
  });
}
