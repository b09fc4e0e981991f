import type { z } from 'zod';
import { ACTIONS } from '#contracts/actions';
import type { Transcript } from '../conversations/transcript';

export const CALL_ID_PREFIX = 'built_in_';
const MAX_EARLIER_REQUESTS = 5;

export interface AnsweredCall {
  name: string;
  arguments: string;
  result?: string;
}

/** The part of a conversation that the interpreter reads. */
export interface Exchange {
  request: string;
  /** The message before it, which it may complete or correct. */
  previous?: string;
  /** Its own calls for this request, once they have run. */
  answered?: AnsweredCall[];
  /** What the student has said since the last re-planning. */
  earlierRequests: string[];
}

export function exchangeOf({ steps, request, resumed }: Transcript): Exchange {
  const round = steps.findLast((step) => step.kind === 'round');
  const origin = resumed?.request ?? request;
  const isOwn = round?.calls[0]?.id.startsWith(CALL_ID_PREFIX);
  if (round && origin && isOwn && round.id > origin.id) {
    return { request: origin.text, answered: round.calls, earlierRequests: [] };
  }

  const replannedAt = steps.findLastIndex(
    (step) => step.kind === 'round' && step.calls.some(({ name }) => name === 'arrange'),
  );
  const earlierRequests = steps
    .slice(replannedAt + 1)
    .flatMap((step) => (step.kind === 'request' && step.id !== request?.id ? step.text : []));
  const previous = steps.findLast((step) => step.kind === 'request' && step.id !== request?.id);
  return {
    request: request?.text ?? '',
    previous: previous?.kind === 'request' ? previous.text : undefined,
    earlierRequests: earlierRequests.slice(-MAX_EARLIER_REQUESTS),
  };
}

/** What the interpreter's latest `arrange` asked for, and whether nothing was called since. */
export function lastArrangementOf({
  steps,
}: Transcript): { input: z.infer<typeof ACTIONS.arrange.input>; isLastCall: boolean } | undefined {
  const calls = steps.flatMap((step) => (step.kind === 'round' ? step.calls : []));
  const call = calls.findLast(
    ({ id, name }) => name === 'arrange' && id.startsWith(CALL_ID_PREFIX),
  );
  const { data: input } = ACTIONS.arrange.input.safeParse(JSON.parse(call?.arguments ?? 'null'));
  return input && { input, isLastCall: call === calls.at(-1) };
}
