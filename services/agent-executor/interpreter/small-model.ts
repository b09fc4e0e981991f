import { resolveCopied } from '#language/copied-requests';
import { clauseOf } from '#language/reader/clause';
import type { Request } from '#language/request';
import { MAX_MESSAGE_LENGTH } from '#language/understand';
import type { Model, ReplyOptions } from '#llm/model';
import type { AgentModel, AgentReply, AgentRequest } from '../prompt/agent-request';
import type { BuiltInInterpreter } from './built-in-interpreter';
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
    const { request, answered } = exchangeOf(situation.conversation.transcript);
    if (answered ?? request.length > MAX_MESSAGE_LENGTH)
      return this.interpreter.reply(asked, { signal });

    const setting = await this.interpreter.settingOf(situation);
    const read = this.asksReaderFirst
      ? await this.interpreter.understand(situation, setting, signal)
      : undefined;
    if (read && ('intents' in read || (read.guess && read.doubt !== 'unsure')))
      return this.interpreter.replyTo(read, situation, setting, signal);

    const clause = clauseOf(request, setting);
    const { text, usage } = await this.model.reply(copyRequestFor(clause, setting), {
      signal,
      onRetry,
    });
    const copied = resolveCopied(requestsIn(text), clause);
    const best = read && 'doubt' in copied && !copied.guess ? read : copied;
    const reply = await this.interpreter.replyTo(best, situation, setting, signal);
    return { ...reply, usage, isByCode: false };
  }
}
