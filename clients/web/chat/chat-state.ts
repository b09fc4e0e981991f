import { useSyncExternalStore } from 'react';
import { keptStore, Store } from '../data/store';
import type { RunPart } from './live-run';

export interface ChatState {
  /** Set only once the server has confirmed it, so that a lost conversation costs one request. */
  conversationId?: string;
  /** The run being followed. */
  live?: { parts: RunPart[]; isConnected: boolean };
  /** The message that began it, until the history holds it. */
  sent?: string;
  /** How many messages the history held when it was sent. */
  storedBefore?: number;
  /** The tool calls and notes of the latest run, which the history does not keep. */
  steps?: RunPart[];
  /** The student has changed the draft since the latest run, whose request to save is then outdated. */
  isAdjusted?: boolean;
}

export const chatState = new Store<ChatState>({});

export function updateChat(changes: ChatState): void {
  chatState.set({ ...chatState.get(), ...changes });
}

export function useConversationId(): string | undefined {
  // The id alone, or the whole grid would be drawn again for each word of a reply.
  return useSyncExternalStore(chatState.subscribe, () => chatState.get().conversationId);
}

/** The conversation to open again after a reload. */
export const lastConversation = keptStore<string>(sessionStorage, 'conversation', '');

/** What is in the message box. It is cleared only once the server has the message. */
export const typed = keptStore<string>(sessionStorage, 'typed', '');

/** On narrow screens the chat is a sheet over the page. */
export const chatSheetOpen = new Store(false);
