import type { ConversationEvent } from '#contracts/conversation/events';
import type { ToolCall } from '#contracts/conversation/messages';
import type { Confirmation, RunOptions } from '#contracts/conversation/run-events';
import type { KeptRule } from '#contracts/planning/rule';
import type { PlanChange } from '#contracts/schedule/placement';
import { EMPTY_TRANSCRIPT, evolveTranscript, type Transcript } from '../context/transcript';

export interface Run {
  id: string;
  request: string;
  options: RunOptions;
  /** The stream's version before the run's message. */
  startVersion: number;
  epoch: number;
  rounds: number;
  hasSpoken: boolean;
  isActive: boolean;
}

/** A tool call without a result yet. */
export interface OpenCall extends ToolCall {
  /** The same for every owner of the run, so that a repeated call has its effect once. */
  commandId: string;
  confirmation?: Confirmation;
  accepted?: boolean;
}

export interface Conversation {
  version: number;
  /** 0 until the conversation is started. */
  userId: number;
  classIds: number[];
  rules: KeptRule[];
  /** Revision 0 is "no draft yet". */
  draft: { revision: number; changes: PlanChange[] };
  /** The latest run. */
  run?: Run;
  openCalls: OpenCall[];
  transcript: Transcript;
}

export const NO_CONVERSATION: Conversation = {
  version: 0,
  userId: 0,
  classIds: [],
  rules: [],
  draft: { revision: 0, changes: [] },
  openCalls: [],
  transcript: EMPTY_TRANSCRIPT,
};

export function pendingConfirmation({ openCalls: [call] }: Conversation): Confirmation | undefined {
  return call?.accepted === undefined ? call?.confirmation : undefined;
}

function changesFrom(state: Conversation, event: ConversationEvent): Partial<Conversation> {
  const inRun = (changes: Partial<Run>): Partial<Conversation> => ({
    run: state.run && { ...state.run, ...changes },
  });
  const inFirstCall = (changes: Partial<OpenCall>): Partial<Conversation> => ({
    openCalls: state.openCalls.map((call, index) => (index === 0 ? { ...call, ...changes } : call)),
  });

  switch (event.type) {
    case 'ConversationStarted':
      return { userId: event.userId };
    case 'ClassesChosen':
      return { classIds: event.classIds };
    case 'MessagePosted': {
      const { runId: id, text: request, options } = event;
      const fresh = { epoch: 0, rounds: 0, hasSpoken: false, isActive: true };
      return { run: { id, request, options, startVersion: state.version, ...fresh } };
    }
    case 'RunClaimed':
      return inRun({ epoch: event.epoch });
    case 'ModelReplied':
      return {
        ...inRun({ rounds: event.round, ...(event.text && { hasSpoken: true }) }),
        openCalls: event.toolCalls.map((call, index) => ({
          ...call,
          commandId: `${state.run?.id ?? ''}.${event.round}.${index}`,
        })),
      };
    case 'ToolAnswered':
      return { openCalls: state.openCalls.slice(1) };
    case 'ConfirmationRequested':
      return inFirstCall({ confirmation: event.confirmation, accepted: undefined });
    case 'ConfirmationAnswered':
      return inFirstCall({ accepted: event.accepted });
    case 'RunEnded':
      return inRun({ isActive: false });
    case 'DraftChanged':
      return { draft: { revision: state.draft.revision + 1, changes: event.changes } };
    case 'RulesChanged':
      return { rules: event.rules };
    default:
      // Context events concern the transcript only.
      return {};
  }
}

export function evolveConversation(state: Conversation, event: ConversationEvent): Conversation {
  return {
    ...state,
    ...changesFrom(state, event),
    version: state.version + 1,
    transcript: evolveTranscript(state.transcript, event),
  };
}
