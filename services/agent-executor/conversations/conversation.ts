import { conversationCatalog, type ConversationEvent } from '#contracts/conversation/events';
import type { ToolCall } from '#contracts/conversation/messages';
import type { Confirmation, Inquiry, WriteBasis } from '#contracts/conversation/run-events';
import type { Fold } from '#platform/event-store/stream-reader';
import { changesDraft, type Draft, evolveDraft, NO_DRAFT } from './draft';
import { evolveLastChange, type LastChange } from './last-change';
import { evolveRun, type Run, startRun } from './run';
import { EMPTY_TRANSCRIPT, evolveTranscript, type Transcript } from './transcript';

/** A tool call without a result yet. */
export interface OpenCall extends ToolCall {
  /** The same for every owner of the run, so that a repeated call has its effect once. */
  commandId: string;
  confirmation?: Confirmation;
  accepted?: boolean;
  /** Set from the moment at which it may have taken effect. */
  basis?: WriteBasis;
}

export interface Conversation {
  version: number;
  /** 0 until the conversation is started. */
  userId: number;
  title: string;
  goalIds: number[];
  draft: Draft;
  lastChange?: LastChange;
  /** The latest run. */
  run?: Run;
  openCalls: OpenCall[];
  /** The question that the next message answers. */
  inquiry?: Inquiry;
  scratch: Record<string, unknown>;
  /** Web text stays in the prompt after the run that fetched it, so this is never cleared. */
  hasWebText: boolean;
  transcript: Transcript;
}

export const NO_CONVERSATION: Conversation = {
  version: 0,
  userId: 0,
  title: '',
  goalIds: [],
  draft: NO_DRAFT,
  openCalls: [],
  scratch: {},
  hasWebText: false,
  transcript: EMPTY_TRANSCRIPT,
};

export function pendingConfirmation({ openCalls: [call] }: Conversation): Confirmation | undefined {
  return call?.accepted === undefined ? call?.confirmation : undefined;
}

/** The id of the confirmation or question that waits for the user. */
export function pendingInteractionId(conversation: Conversation): string | undefined {
  return (pendingConfirmation(conversation) ?? conversation.inquiry)?.interactionId;
}

function changesFrom(state: Conversation, event: ConversationEvent): Partial<Conversation> {
  const inFirstCall = (changes: Partial<OpenCall>): Partial<Conversation> => ({
    openCalls: state.openCalls.map((call, index) => (index === 0 ? { ...call, ...changes } : call)),
  });

  switch (event.type) {
    case 'ConversationStarted':
      return { userId: event.userId };
    case 'ConversationTitled':
      return { title: event.title };
    case 'ClassesChosen':
      return { goalIds: event.classIds };
    case 'MessagePosted':
      return {
        run: startRun(event, state.version, state.run),
        inquiry: undefined,
        scratch: event.resumes ? state.scratch : {},
      };
    case 'ModelReplied':
      return {
        openCalls: event.toolCalls.map((call, index) => ({
          ...call,
          commandId: `${state.run?.id ?? ''}.${event.round}.${index}`,
        })),
      };
    case 'WriteBegun':
      return inFirstCall({ basis: event.basis });
    case 'ToolAnswered':
      return {
        openCalls: state.openCalls.slice(1),
        hasWebText: state.hasWebText || event.hasWebText === true,
      };
    case 'ScratchKept':
      return { scratch: { ...state.scratch, [event.key]: event.value } };
    case 'ConfirmationRequested':
      return inFirstCall({ confirmation: event.confirmation, accepted: undefined });
    case 'ConfirmationAnswered':
      return inFirstCall({ accepted: event.accepted });
    case 'UserAsked':
      return { inquiry: event.inquiry };
    default:
      // A changed draft may rest on a later schedule. The rest concern other parts of the state.
      return changesDraft(event) ? inFirstCall({ basis: undefined }) : {};
  }
}

export function evolveConversation(state: Conversation, event: ConversationEvent): Conversation {
  return {
    ...state,
    run: state.run?.isActive ? evolveRun(state.run, event) : state.run,
    draft: evolveDraft(state.draft, event),
    lastChange: evolveLastChange(state.lastChange, event, state.openCalls[0]?.basis),
    ...changesFrom(state, event),
    version: state.version + 1,
    transcript: evolveTranscript(state.transcript, event),
  };
}

export const conversationFold: Fold<Conversation, ConversationEvent> = {
  catalog: conversationCatalog,
  initial: NO_CONVERSATION,
  evolve: evolveConversation,
  snapshotLayout: 4,
};
