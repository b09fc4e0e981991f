import { Injectable, Module } from '@nestjs/common';
import {
  type AssistantTool,
  CallAssistantTool,
  ListAssistantTools,
} from '#contracts/assistant-tools';
import type { CommandContext, InputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import { decisionOf } from '#domain/decider';
import { Answers } from '#platform/calls/answers';
import { contribute } from '#platform/discovery';
import { Conversations } from '../conversations/conversations';
import { getState } from '../tools/actions/get-state.tool';
import { leavesDraft } from '../tools/tool';
import { ToolContexts } from '../tools/tool-contexts';
import { ToolRegistry } from '../tools/tool-registry';
import { AssistantDrafts, assistantStorage } from './assistant-drafts';

const TOOL_DEADLINE_MS = 120_000;

/** These serve a run of our own agent. An assistant talks to the student and reads the web by itself. */
const AGENT_ONLY = /^(ask_user|propose_plan|more_tools|recall|web_.*|queue_.*)$/;

/**
 * Runs the agent's tools for a student's own assistant. There is no pause for an accept here: the
 * assistant's host asks the student, guided by the hints.
 */
@Injectable()
class AssistantHandler {
  constructor(
    private readonly tools: ToolRegistry,
    private readonly drafts: AssistantDrafts,
    private readonly conversations: Conversations,
    private readonly contexts: ToolContexts,
  ) {}

  @Answers(ListAssistantTools)
  list({ all }: InputOf<typeof ListAssistantTools>): AssistantTool[] {
    return this.tools
      .offered({ wantsAll: true })
      .filter((tool) => all || tool === getState || !tool.declaration.isOnRequest)
      .filter(({ description }) => !AGENT_ONLY.test(description.name))
      .map(({ description, declaration: { effect } }) => ({
        ...description,
        isReadOnly: effect === 'read',
        isDestructive: leavesDraft(effect),
      }));
  }

  @Answers(CallAssistantTool)
  async call(call: InputOf<typeof CallAssistantTool>, context: CommandContext): Promise<string> {
    if (AGENT_ONLY.test(call.name))
      throw new Refusal('not-found', `There is no tool "${call.name}".`);
    const { tool, input } = this.tools.resolve(call);
    const caller = { ...context, actor: 'agent' } as const;
    const conversationId = await this.drafts.conversationOf(caller.userId);
    const conversation = await this.conversations.get(conversationId, caller);
    const situation = await this.contexts.situationOf(conversation);

    const signal = AbortSignal.timeout(TOOL_DEADLINE_MS);
    const {
      result,
      events = [],
      receipt,
    } = await tool.run(input, this.contexts.within(situation, { conversationId, caller, signal }));
    const text = typeof result === 'string' ? result : JSON.stringify(result);
    if (events.length === 0 && !receipt) return text;

    await this.conversations.execute(conversationId, caller, ({ draft }) => {
      if (draft.revision !== conversation.draft.revision && !receipt?.saved) {
        throw new Refusal(
          'draft-outdated',
          'Another call changed the draft meanwhile. Call again.',
        );
      }
      return decisionOf(events);
    });
    return text;
  }
}

@Module({ providers: [AssistantDrafts, AssistantHandler, ...contribute(assistantStorage)] })
export class AssistantModule {}
