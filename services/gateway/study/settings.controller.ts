import { Controller, Get } from '@nestjs/common';
import type { Caller } from '#contracts/call';
import {
  ChangeStudySettings,
  GetStudySettings,
  type SettingsChanges,
  settingsChanges,
  type SettingsView,
} from '#contracts/schedule/settings';
import { Calls } from '#platform/calls/calls';
import { JsonBody, Replies, SignedIn } from '../http/route';
import { Put } from '../http/writes';

@Controller('planning/settings')
export class StudySettingsController {
  constructor(private readonly calls: Calls) {}

  @Get()
  @Replies(GetStudySettings.output, 'Show the study settings')
  get(@SignedIn() caller: Caller): Promise<SettingsView> {
    return this.calls.send(GetStudySettings, {}, caller);
  }

  @Put()
  @Replies(ChangeStudySettings.output, 'Change the study settings; what is left out stays')
  change(
    @SignedIn() caller: Caller,
    @JsonBody(settingsChanges) body: SettingsChanges,
  ): Promise<SettingsView> {
    return this.calls.send(ChangeStudySettings, body, caller);
  }
}
