import type { z } from 'zod';
import { type Action, type ActionName, ACTIONS } from '#contracts/actions';
import type { Past } from '#language/understand';
import type { Step } from '../conversations/step';
import type { Transcript } from '../conversations/transcript';

export const CALL_ID_PREFIX = 'built_in_';
const MAX_EARLIER_REQUESTS = 5;
/** For so many messages "it" is what was last changed. */
const MAX_MESSAGES_ON_A_TOPIC = 2;

export interface AnsweredCall {
  name: string;
  arguments: string;
  result?: string;
}

/** The part of a conversation that the interpreter reads. */
export interface Exchange {
  request: string;
  past?: Past;
  /** Its own calls for this request, once they have run. */
  answered?: AnsweredCall[];
  /** What the student has said since the last re-planning. */
  earlierRequests: string[];
}

function pastOf(steps: Step[]): Past {
  const starts = steps.flatMap(({ kind }, index) => (kind === 'request' ? index : []));
  const callsFrom = (start = 0): AnsweredCall[] =>
    steps.slice(start).flatMap((step) => (step.kind === 'round' ? step.calls : []));
  const last = steps.findLast((step) => step.kind === 'request');
  const call = callsFrom(starts.at(-MAX_MESSAGES_ON_A_TOPIC)).findLast(
    ({ name }) => name !== 'save_draft',
  );
  return {
    previous: callsFrom(starts.at(-1)).length === 0 ? last?.text : undefined,
    action: call && actionOf(call),
  };
}

/** A model's call may be of any tool, with any arguments. */
function actionOf({ name, arguments: text }: AnsweredCall): Action | undefined {
  try {
    return { name, input: ACTIONS[name as ActionName].input.parse(JSON.parse(text)) } as Action;
  } catch {
    return undefined;
  }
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
  return {
    request: request?.text ?? '',
    past: pastOf(steps.filter(({ id }) => id !== request?.id)),
    earlierRequests: earlierRequests.slice(-MAX_EARLIER_REQUESTS),
  };
}

/** What the interpreter last asked of `arrange`, unless something but a save was done since. */
export function lastArrangementOf({
  steps,
}: Transcript): z.infer<typeof ACTIONS.arrange.input> | undefined {
  const calls = steps.flatMap((step) => (step.kind === 'round' ? step.calls : []));
  const call = calls.findLast(({ name }) => name !== 'save_draft');
  if (call?.name !== 'arrange' || !call.id.startsWith(CALL_ID_PREFIX)) return undefined;
  return ACTIONS.arrange.input.safeParse(JSON.parse(call.arguments)).data;
}
