import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Endpoint } from '#contracts/conversation/model-setup';
import type { Model } from '#llm/model';
import { Provider } from '#llm/provider';
import { setting, Settings } from '#platform/settings';
import { BuiltInInterpreter } from '../interpreter/built-in-interpreter';
import { SmallModel } from '../interpreter/small-model';
import type { AgentModel } from '../prompt/agent-request';
import { ModelSetup } from './model-setup';
import { RequestSlots } from './request-slots';

const MAX_CONNECTED_MODELS = 4;

/** Who answers: the provider's worker or strategist, or the built-in interpreter. */
@Injectable()
export class AgentModels implements OnApplicationBootstrap {
  /** Whether the interpreter stands in for a provider that cannot be reached. */
  readonly fallsBack: boolean;
  readonly fromSettings: Provider;
  /** Kept, since a model holds its connections and what it has learnt of its server. */
  private readonly connected = new LRUCache<string, Model>({ max: MAX_CONNECTED_MODELS });

  constructor(
    readonly interpreter: BuiltInInterpreter,
    private readonly setup: ModelSetup,
    private readonly slots: RequestSlots,
    settings: Settings,
  ) {
    const given = settings.read({ INTERPRETER_FALLBACK: setting.flag().default(true) });
    this.fallsBack = given.INTERPRETER_FALLBACK;
    this.fromSettings = new Provider(settings);
  }

  /** Loads the provider's SDK and asks for the window now, so that the first message does not wait. */
  async onApplicationBootstrap(): Promise<void> {
    void (await this.provider())?.windowTokens?.();
  }

  async endpoint(): Promise<Endpoint | undefined> {
    return (await this.setup.read()) ?? this.fromSettings.configured;
  }

  /** Absent if no model is connected. */
  async provider(role = 'worker'): Promise<Model | undefined> {
    const endpoint = await this.endpoint();
    if (!endpoint) return undefined;
    const { model: worker, strategistModel: strategist = worker } = endpoint;
    return this.connect({ ...endpoint, model: role === 'strategist' ? strategist : worker });
  }

  /** The provider's model as the agent: with tools, or through a schema if it is a small one. */
  async agent(role?: string): Promise<AgentModel | undefined> {
    const [endpoint, model] = await Promise.all([this.endpoint(), this.provider(role)]);
    return model && endpoint?.isSmall
      ? new SmallModel(model, this.interpreter, this.fallsBack)
      : model;
  }

  /** For work that code can do too. A small model would do it worse, and lose its cached prompt. */
  async forChores(): Promise<Model | undefined> {
    return (await this.endpoint())?.isSmall ? undefined : this.provider();
  }

  private connect(endpoint: Endpoint): Model {
    const key = JSON.stringify(endpoint);
    const model = this.connected.get(key) ?? this.fromSettings.at(endpoint);
    this.connected.set(key, model);
    return {
      name: model.name,
      windowTokens: async () => model.windowTokens?.(),
      reply: (request, options) =>
        this.slots.use(options.signal, () => model.reply(request, options)),
    };
  }
}
