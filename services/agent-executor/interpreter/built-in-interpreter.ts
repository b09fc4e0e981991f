import type { ModelReply } from '#llm/model';
import type { AgentModel } from '../models/agent-request';

/** Answers when no model is connected. */
export class BuiltInInterpreter implements AgentModel {
  readonly name = 'built-in-interpreter';

  reply(): Promise<ModelReply> {
    const text =
      'I did not follow that. To connect a model, set OPENAI_BASE_URL, OPENAI_API_KEY and OPENAI_MODEL.';
    return Promise.resolve({ text, reasoning: '', toolCalls: [] });
  }
}
