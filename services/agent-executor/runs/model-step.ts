import { Injectable } from '@nestjs/common';
import type { ConversationEvent } from '#contracts/conversation/events';
import { Signals } from '#platform/signals/signals';
import { ContextWindow } from '../context/context-window';
import type { Situation } from '../drafts/situation';
import { AgentModels } from '../models/agent-models';
import { ToolRegistry } from '../tools/tool-registry';
import { deltaPublisher } from './delta-publisher';
import type { RunSession } from './run-session';
import { positionAfter } from './run-updates';

/** One round: ask the model, and record its whole reply before any of its tools run. */
@Injectable()
export class ModelStep {
  constructor(
    private readonly models: AgentModels,
    private readonly tools: ToolRegistry,
    private readonly window: ContextWindow,
    private readonly signals: Signals,
  ) {}

  async take(session: RunSession, situation: Situation): Promise<void> {
    const tools = this.tools.descriptions();
    const messages = await this.window.messagesFor(session, situation, tools);
    const model = this.models.current();
    const step = { round: session.run.rounds + 1, attempt: String(session.claim.epoch) };
    const onDelta = deltaPublisher(this.signals, session.claim.conversationId, {
      ...step,
      afterPosition: positionAfter(session.conversation.version),
    });

    const reply = await model.reply(
      { messages, tools, situation },
      { signal: session.signal, onDelta },
    );
    const replied: ConversationEvent = {
      type: 'ModelReplied',
      ...step,
      model: model.name,
      ...reply,
    };
    await session.record(() =>
      reply.toolCalls.length > 0
        ? [replied]
        : [replied, { type: 'RunEnded', outcome: 'completed' }],
    );
  }
}
