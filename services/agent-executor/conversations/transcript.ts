import type { BudgetExceeded, SummaryScope } from '#contracts/conversation/context';
import type { ConversationEvent } from '#contracts/conversation/events';
import { evolveMeter, type Meter, NEW_METER } from './meter';
import { masked, type Request, type Round, type Step } from './step';

export interface PendingSummary {
  /** Its place among the conversation's compactions. */
  id: number;
  through: number;
  scope: SummaryScope;
  requestedAt: number;
  /** Set once it has come. A run adopts it, so that its stream can tell of it. */
  text?: string;
}

/**
 * What the model is shown of a conversation. Steps leave it from the front, so it stays bounded:
 * `summary.through` ≤ `removedThrough` ≤ `archivedThrough` ≤ `stepCount`.
 */
export interface Transcript {
  steps: Step[];
  stepCount: number;
  /** Shown word for word, even when its step has been summarised. */
  request?: Request;
  /** Where `request` only answers a question or accepts a call: what that was about. */
  resumed?: { request: Request; question: string };
  /** What the latest run ended by asking. */
  question?: string;
  /** The first step of the current loop. */
  loopStart: number;
  /** Steps up to here are whole in the archive, and masked or gone here. */
  archivedThrough: number;
  /** Where this is beyond the summary, the steps between were dropped and still await theirs. */
  removedThrough: number;
  summary: { text: string; through: number };
  pending?: PendingSummary;
  compactionCount: number;
  meter: Meter;
}

export const EMPTY_TRANSCRIPT: Transcript = {
  steps: [],
  stepCount: 0,
  loopStart: 1,
  archivedThrough: 0,
  removedThrough: 0,
  summary: { text: '', through: 0 },
  compactionCount: 0,
  meter: NEW_METER,
};

type Posted = Extract<ConversationEvent, { type: 'MessagePosted' }>;
type Changes = Partial<Transcript>;

const isOpen = (step: Step): step is Round =>
  step.kind === 'round' && step.calls.some(({ result }) => result === undefined);

function withRequest(transcript: Transcript, { text, resumes }: Posted): Changes {
  const { steps, stepCount, question = '' } = transcript;
  const request: Request = { kind: 'request', id: stepCount + 1, text };
  const origin = transcript.resumed?.request ?? transcript.request;
  const last = steps.at(-1);
  return {
    steps: [...steps, request],
    stepCount: request.id,
    request,
    resumed: resumes && origin ? { request: origin, question } : undefined,
    question: undefined,
    // The round that asked is part of the loop, as the model has yet to read its result.
    loopStart: last && (resumes || isOpen(last)) ? last.id : request.id,
  };
}

/** A retry keeps the request and its tool calls, whose effects stand, and asks for new words. */
function withoutReply({ steps }: Transcript): Changes {
  const last = steps.at(-1);
  return last?.kind === 'round' && last.calls.length === 0 ? { steps: steps.slice(0, -1) } : {};
}

function withRound(transcript: Transcript, reply: Omit<Round, 'kind' | 'id'>): Changes {
  const { steps, stepCount, loopStart } = transcript;
  const id = stepCount + 1;
  // Providers want reasoning back only from turns with tool calls.
  const usesTools = reply.calls.length > 0 || id > loopStart + 1;
  const round: Round = { kind: 'round', id, ...reply, reasoning: usesTools ? reply.reasoning : '' };
  return { steps: [...steps, round], stepCount: id };
}

function withResult({ steps }: Transcript, callId: string, result: string): Changes {
  const round = steps.findLast((step) => step.kind === 'round');
  const index = round?.calls.findIndex((call) => call.id === callId && call.result === undefined);
  if (!round) return {};
  const calls = round.calls.map((call, at) => (at === index ? { ...call, result } : call));
  return { steps: steps.map((step) => (step === round ? { ...round, calls } : step)) };
}

function withoutSteps(transcript: Transcript, through: number): Changes {
  return {
    steps: transcript.steps.filter(({ id }) => id > through),
    archivedThrough: Math.max(transcript.archivedThrough, through),
    removedThrough: Math.max(transcript.removedThrough, through),
  };
}

function withPending({ pending, compactionCount }: Transcript, event: BudgetExceeded): Changes {
  const { through, scope, requestedAt } = event;
  if (pending?.text !== undefined) return {};
  const id = pending?.id ?? compactionCount + 1;
  return {
    pending: { id, through, scope, requestedAt },
    compactionCount: Math.max(compactionCount, id),
  };
}

function changesFrom(transcript: Transcript, event: ConversationEvent): Changes {
  const { steps, pending, compactionCount } = transcript;
  switch (event.type) {
    case 'MessagePosted':
      return event.retry?.replacesReply ? withoutReply(transcript) : withRequest(transcript, event);
    case 'UserAsked':
      return { question: event.inquiry.question };
    case 'ConfirmationRequested':
      return { question: event.confirmation.title };
    case 'ModelReplied': {
      const { text, reasoning, toolCalls: calls } = event;
      return withRound(transcript, { text, reasoning, calls });
    }
    case 'ToolAnswered':
      return withResult(transcript, event.callId, event.result);
    case 'ResultsMasked':
      return {
        steps: steps.map((step) => (step.id <= event.through ? masked(step) : step)),
        archivedThrough: Math.max(transcript.archivedThrough, event.through),
        compactionCount: compactionCount + 1,
      };
    case 'BudgetExceeded':
      return withPending(transcript, event);
    case 'SummaryReceived':
      return { pending: pending && { ...pending, through: event.through, text: event.summary } };
    case 'SummaryAdopted':
      return {
        ...withoutSteps(transcript, event.through),
        summary: { text: pending?.text ?? '', through: event.through },
        pending: undefined,
      };
    case 'StepsDropped':
      return { ...withoutSteps(transcript, event.through), compactionCount: compactionCount + 1 };
    case 'PromptMeasured':
    case 'PromptOverflowed':
      return { meter: evolveMeter(transcript.meter, event) };
    default:
      return {};
  }
}

/** Sees every event of the conversation, and keeps what the prompt needs. */
export function evolveTranscript(transcript: Transcript, event: ConversationEvent): Transcript {
  return { ...transcript, ...changesFrom(transcript, event) };
}

/** A summary counts only if it continues the present one, which rules out repeats and stragglers. */
export function awaitsSummary(
  { pending, summary, stepCount }: Transcript,
  { after, through }: { after: number; through: number },
): boolean {
  if (!pending || pending.text !== undefined) return false;
  return after === summary.through && through > after && through <= stepCount;
}
