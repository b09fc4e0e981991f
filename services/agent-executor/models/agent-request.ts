import type { Model, ModelRequest } from '#llm/model';
import type { Situation } from '../drafts/situation';

/** A provider reads the messages; the built-in interpreter reads the situation that they describe. */
export interface AgentRequest extends ModelRequest {
  situation: Situation;
}

export type AgentModel = Model<AgentRequest>;
