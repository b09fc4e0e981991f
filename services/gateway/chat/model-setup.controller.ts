import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import {
  ClearModel,
  GetModelSetup,
  type ModelChoice,
  type ModelSetupView,
  SetModel,
  TestModel,
} from '#contracts/conversation/model-setup';
import { Calls } from '#platform/calls/calls';
import { AdminOnly, JsonBody, Replies, SignedIn } from '../http/route';
import { Delete, Post, Put } from '../http/writes';

@Controller('admin/model')
export class ModelSetupController {
  constructor(private readonly calls: Calls) {}

  @Get()
  @AdminOnly()
  @Replies(GetModelSetup.output, 'Show which model answers; its key is never shown')
  show(@SignedIn() caller: Caller): Promise<ModelSetupView> {
    return this.calls.send(GetModelSetup, {}, caller);
  }

  @Put()
  @AdminOnly()
  @Replies(SetModel.output, 'Connect a model, in place of the one that the settings name')
  set(
    @SignedIn() caller: Caller,
    @JsonBody(SetModel.input) body: ModelChoice,
  ): Promise<ModelSetupView> {
    return this.calls.send(SetModel, body, caller);
  }

  @Delete()
  @AdminOnly()
  @Replies(ClearModel.output, 'Go back to the model that the settings name, if any')
  clear(@SignedIn() caller: Caller): Promise<ModelSetupView> {
    return this.calls.send(ClearModel, {}, caller);
  }

  @Post('test')
  @AdminOnly()
  @Replies(TestModel.output, 'Have the given model, or the one in use, call a tool')
  test(
    @SignedIn() caller: Caller,
    @JsonBody(TestModel.input) body: InputOf<typeof TestModel>,
  ): Promise<OutputOf<typeof TestModel>> {
    return this.calls.send(TestModel, body, caller);
  }
}
