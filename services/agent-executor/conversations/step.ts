import type { ToolCall } from '#contracts/conversation/messages';

/** A shorter result costs no more than the notice that would replace it. */
const MIN_MASKED_LENGTH = 160;

export interface Request {
  kind: 'request';
  id: number;
  text: string;
}

export interface Exchange extends ToolCall {
  /** Absent until the call is answered. */
  result?: string;
}

/** A reply holds the results of its calls, so no cut can come between them. */
export interface Round {
  kind: 'round';
  id: number;
  text: string;
  reasoning: string;
  calls: Exchange[];
}

/** The unit in which a conversation is masked, summarised and archived. */
export type Step = Request | Round;

export function masked(step: Step): Step {
  if (step.kind === 'request') return step;
  const notice = `[Old result hidden. Call the tool again, or recall step ${step.id}.]`;
  const calls = step.calls.map((call) =>
    (call.result?.length ?? 0) >= MIN_MASKED_LENGTH ? { ...call, result: notice } : call,
  );
  return { ...step, calls };
}

/** What was said in a step, as `recall` and the summariser read it. */
export function textOf(step: Step, shorten = (result: string): string => result): string {
  if (step.kind === 'request') return step.text;
  const exchanges = step.calls.map(
    (call) => `${call.name}(${call.arguments}) → ${shorten(call.result ?? 'no result')}`,
  );
  return [step.text, ...exchanges].filter(Boolean).join('\n');
}

/** Where the result of one of its calls begins in `textOf(round)`. */
export function resultOffset(round: Round, call: Exchange): number {
  const earlier = round.calls.slice(0, round.calls.indexOf(call));
  return textOf({ ...round, calls: [...earlier, { ...call, result: '' }] }).length;
}

export const speakerOf = ({ kind }: Step): 'student' | 'assistant' =>
  kind === 'request' ? 'student' : 'assistant';
