import { Injectable } from '@nestjs/common';
import { configuredModel } from '#llm/configured-model';
import { Settings } from '#platform/settings';
import { BuiltInInterpreter } from '../interpreter/built-in-interpreter';
import type { AgentModel } from './agent-request';

@Injectable()
export class AgentModels {
  private readonly model: AgentModel;

  constructor(settings: Settings) {
    this.model = configuredModel(settings) ?? new BuiltInInterpreter();
  }

  current(): AgentModel {
    return this.model;
  }
}
