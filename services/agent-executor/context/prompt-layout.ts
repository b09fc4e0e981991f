import type { PromptParts } from '#contracts/conversation/context-stats';
import type { ModelMessage } from '#contracts/conversation/messages';
import type { ToolDescription } from '#llm/model';
import type { TokenCounter } from '#llm/token-counter';
import type { Transcript } from '../conversations/transcript';
import type { View } from './view';

/** What a chat template adds around a message. */
const MESSAGE_OVERHEAD = 4;

/** The parts of a request that are never compacted. */
export interface Frame {
  system: string;
  tools: ToolDescription[];
  /** Rules, draft and pending question, as they are now. */
  state: string;
}

export interface SizedStep {
  id: number;
  isRequest: boolean;
  tokens: number;
}

export interface PromptSize {
  parts: PromptParts;
  /** All but the fixed prompt. */
  used: number;
  steps: SizedStep[];
}

type Count = TokenCounter['count'];

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

function countedText(message: ModelMessage): string {
  if (message.role === 'tool') return `${message.callId}\n${message.text}`;
  if (message.role !== 'assistant') return message.text;
  const calls = message.toolCalls.map(({ id, signature, ...call }) =>
    JSON.stringify({ id, type: 'function', function: call }),
  );
  return [message.reasoning, message.text, ...calls].filter(Boolean).join('\n');
}

export function fixedText({ system, tools }: Omit<Frame, 'state'>): string {
  const wrapped = tools.map((tool) => ({ type: 'function', function: tool }));
  return `${system}\n${JSON.stringify(wrapped)}`;
}

export async function sizeOf(
  { preface, blocks }: View,
  { frame, transcript, count }: { frame: Frame; transcript: Transcript; count: Count },
): Promise<PromptSize> {
  const texts = blocks.flatMap(({ messages }) => messages.map(countedText));
  const counts = await count([fixedText(frame), frame.state, preface, ...texts]);
  const [fixed = 0, state = 0, prefaceTokens = 0, ...messageTokens] = counts.map((tokens) =>
    tokens > 0 ? tokens + MESSAGE_OVERHEAD : 0,
  );

  let next = 0;
  const steps = blocks.map(({ step, messages }) => ({
    id: step.id,
    isRequest: step.kind === 'request',
    tokens: Math.max(MESSAGE_OVERHEAD, sum(messageTokens.slice(next, (next += messages.length)))),
  }));
  const loop = sum(
    steps.filter(({ id }) => id >= transcript.loopStart).map(({ tokens }) => tokens),
  );
  const history = prefaceTokens + sum(steps.map(({ tokens }) => tokens)) - loop;
  return {
    parts: { msg0: fixed, msg1: history, msg2: loop, msg3: state },
    used: history + loop + state,
    steps,
  };
}

/** State rides with the current request, so that all before it stays the same for prefix caches. */
export function assemble({ preface, blocks }: View, { system, state }: Frame): ModelMessage[] {
  const plain = blocks.flatMap(({ messages }) => messages);
  const request = plain.findLast(({ role }) => role === 'user');
  return [
    { role: 'system', text: system },
    ...(preface ? [{ role: 'user', text: preface } as const] : []),
    ...plain.map((one) => (one === request ? { ...one, text: `${state}\n\n${one.text}` } : one)),
  ];
}
