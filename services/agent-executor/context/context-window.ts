import { Injectable } from '@nestjs/common';
import type { ModelMessage } from '#contracts/conversation/messages';
import type { ToolDescription } from '#llm/model';
import type { Situation } from '../drafts/situation';
import type { RunSession } from '../runs/run-session';
import { describeSituation, SYSTEM_PROMPT } from '../prompt/prompt';

/** Turns a conversation into the messages of the next model request. */
@Injectable()
export class ContextWindow {
  messagesFor(
    session: RunSession,
    situation: Situation,
    _tools: ToolDescription[],
  ): Promise<ModelMessage[]> {
    const { summary, messages } = session.conversation.transcript;
    const requestIndex = messages.findLastIndex(({ role }) => role === 'user');
    // State rides with the current request, so that all before it stays the same for prefix caches.
    const withState = messages.map((message, index) =>
      index === requestIndex
        ? { ...message, text: `${describeSituation(situation)}\n\n${message.text}` }
        : message,
    );
    const earlier: ModelMessage[] = summary
      ? [{ role: 'user', text: `Summary of earlier turns:\n${summary}` }]
      : [];
    return Promise.resolve([{ role: 'system', text: SYSTEM_PROMPT }, ...earlier, ...withState]);
  }
}
