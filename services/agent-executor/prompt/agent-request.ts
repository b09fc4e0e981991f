import type { Understood } from '#contracts/conversation/entry';
import type { Model, ModelReply, ModelRequest, ReplyOptions } from '#llm/model';
import type { Situation } from '../drafts/situation';

/** A provider reads the messages; the built-in interpreter reads the situation that they describe. */
export interface AgentRequest extends ModelRequest {
  situation: Situation;
}

export interface AgentReply extends ModelReply {
  /** For the card in the chat. */
  understood?: Understood;
  /** No model was asked for it. */
  isByCode?: boolean;
}

export interface AgentModel extends Model<AgentRequest> {
  /** False if it reads the situation, so that the messages need not fit a window. */
  readonly readsHistory?: boolean;
  reply(request: AgentRequest, options: ReplyOptions): Promise<AgentReply>;
}
