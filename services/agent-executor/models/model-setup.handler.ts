import { Injectable } from '@nestjs/common';
import type { InputOf, OutputOf } from '#contracts/call';
import {
  ClearModel,
  type Endpoint,
  GetModelSetup,
  type ModelChoice,
  type ModelSetupView,
  ReadEndpoint,
  SetModel,
  TestModel,
} from '#contracts/conversation/model-setup';
import { Refusal } from '#contracts/refusal';
import { checkModel } from '#llm/check-model';
import { shownUrlOf } from '#llm/failures';
import { Answers } from '#platform/calls/answers';
import { AgentModels } from './agent-models';
import { ModelSetup } from './model-setup';

const MAX_TEST_MS = 60_000;

@Injectable()
export class ModelSetupHandler {
  constructor(
    private readonly models: AgentModels,
    private readonly setup: ModelSetup,
  ) {}

  @Answers(GetModelSetup)
  async view(): Promise<ModelSetupView> {
    const stored = await this.setup.read();
    const endpoint = stored ?? this.models.fromSettings.configured;
    const can_change = this.setup.isAllowed;
    if (!endpoint) return { source: 'none', can_change, has_key: false };
    return {
      source: stored ? 'stored' : 'settings',
      can_change,
      base_url: shownUrlOf(endpoint),
      model: endpoint.model,
      strategist_model: endpoint.strategistModel,
      is_small: endpoint.isSmall,
      has_key: Boolean(endpoint.apiKey),
    };
  }

  @Answers(SetModel)
  async set(choice: ModelChoice): Promise<ModelSetupView> {
    await this.setup.write(await this.endpointOf(choice));
    return this.view();
  }

  @Answers(ClearModel)
  async clear(): Promise<ModelSetupView> {
    await this.setup.write(undefined);
    return this.view();
  }

  @Answers(TestModel)
  async test(choice: InputOf<typeof TestModel>): Promise<OutputOf<typeof TestModel>> {
    const { data: given } = SetModel.input.safeParse(choice);
    const endpoint = await (given ? this.endpointOf(given) : this.models.endpoint());
    if (!endpoint) throw new Refusal('no-model', 'No model is connected.');

    const began = performance.now();
    const model = this.models.fromSettings.at(endpoint);
    const check = await checkModel(model, endpoint, AbortSignal.timeout(MAX_TEST_MS));
    return { ...check, latency_ms: Math.round(performance.now() - began) };
  }

  @Answers(ReadEndpoint)
  async endpoint(): Promise<Endpoint | null> {
    return (await this.models.endpoint()) ?? null;
  }

  private async endpointOf(choice: ModelChoice): Promise<Endpoint> {
    this.setup.requireAllowed();
    const present = await this.models.endpoint();
    // A key goes only to the server that it was given for.
    const isSameServer =
      present && new URL(present.baseUrl).origin === new URL(choice.base_url).origin;
    return {
      baseUrl: choice.base_url,
      apiKey: choice.api_key ?? (isSameServer ? present.apiKey : undefined),
      model: choice.model,
      strategistModel: choice.strategist_model,
      isSmall: choice.is_small,
      isStored: true,
    };
  }
}
