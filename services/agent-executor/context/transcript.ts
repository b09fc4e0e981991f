import type { ConversationEvent } from '#contracts/conversation/events';
import type { ModelMessage } from '#contracts/conversation/messages';

/** What the model is shown of a conversation: a summary, and the messages since. */
export interface Transcript {
  summary: string;
  /** How many messages the summary stands for. */
  summarisedCount: number;
  messages: ModelMessage[];
}

export const EMPTY_TRANSCRIPT: Transcript = { summary: '', summarisedCount: 0, messages: [] };

function withMessage(transcript: Transcript, message: ModelMessage): Transcript {
  const { messages } = transcript;
  // A confirmed call is answered after the user's "yes", but providers want the result right after the call.
  const index =
    message.role === 'tool'
      ? messages.findLastIndex(({ role }) => role !== 'user') + 1
      : messages.length;
  return { ...transcript, messages: messages.toSpliced(index, 0, message) };
}

/** Sees every event of the conversation, and keeps what the prompt needs. */
export function evolveTranscript(transcript: Transcript, event: ConversationEvent): Transcript {
  switch (event.type) {
    case 'MessagePosted':
      return withMessage(transcript, { role: 'user', text: event.text });
    case 'ModelReplied': {
      const { text, reasoning, toolCalls } = event;
      return withMessage(transcript, { role: 'assistant', text, reasoning, toolCalls });
    }
    case 'ToolAnswered':
      return withMessage(transcript, { role: 'tool', callId: event.callId, text: event.result });
    case 'SummaryAdopted':
      return {
        summary: event.summary,
        summarisedCount: event.throughEntry,
        messages: transcript.messages.slice(event.throughEntry - transcript.summarisedCount),
      };
    default:
      return transcript;
  }
}
