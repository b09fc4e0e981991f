import { resolveCopied } from '#language/copied-requests';
import type { Request } from '#language/request';
import { MAX_MESSAGE_LENGTH, understand } from '#language/understand';
import type { Model, ReplyOptions } from '#llm/model';
import type { AgentModel, AgentReply, AgentRequest } from '../prompt/agent-request';
import { type BuiltInInterpreter, replyTo } from './built-in-interpreter';
import { copiedRequests, copyRequestFor } from './copy-prompt';
import { exchangeOf } from './exchange';

function requestsIn(reply: string): Request[] {
  try {
    return copiedRequests.parse(JSON.parse(reply)).requests;
  } catch {
    return [];
  }
}

/**
 * A model too small for tools. It only copies words into a JSON schema; code resolves and checks
 * them, makes the calls and words the reply, as for the built-in reader.
 */
export class SmallModel implements AgentModel {
  readonly name: string;
  readonly readsHistory = false;

  constructor(
    private readonly model: Model,
    private readonly interpreter: BuiltInInterpreter,
    /** The reader is faster and surer, so the model then gets only what it cannot read. */
    private readonly asksReaderFirst: boolean,
  ) {
    this.name = model.name;
  }

  async reply(asked: AgentRequest, { signal, onRetry }: ReplyOptions): Promise<AgentReply> {
    const { situation } = asked;
    const { request, previous, answered } = exchangeOf(situation.conversation.transcript);
    if (answered) return this.interpreter.reply(asked);

    const setting = await this.interpreter.settingOf(situation);
    const read = understand(request, setting, previous);
    const isSettled = 'intents' in read || (read.guess && read.doubt !== 'unsure');
    if ((this.asksReaderFirst && isSettled) || request.length > MAX_MESSAGE_LENGTH) {
      return replyTo(read, situation, setting);
    }
    const { text, usage } = await this.model.reply(copyRequestFor(request, setting), {
      signal,
      onRetry,
    });
    const copied = resolveCopied(requestsIn(text), request, setting);
    const best = this.asksReaderFirst && 'doubt' in copied && !copied.guess ? read : copied;
    return { ...replyTo(best, situation, setting), usage, isByCode: false };
  }
}
