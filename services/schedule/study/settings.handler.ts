import { Injectable } from '@nestjs/common';
import type { CommandContext } from '#contracts/call';
import {
  ChangeStudySettings,
  GetStudySettings,
  type SettingsChanges,
  type SettingsView,
} from '#contracts/schedule/settings';
import { changeSettings, settingsOf } from '#domain/goals/settings';
import { settingsFrom, settingsView } from '#domain/goals/settings-view';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';

@Injectable()
export class SettingsHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(GetStudySettings)
  async get(_input: object, context: CommandContext): Promise<SettingsView> {
    return settingsView(settingsOf(await this.schedules.of(context)));
  }

  @Answers(ChangeStudySettings)
  async change(input: SettingsChanges, context: CommandContext): Promise<SettingsView> {
    const changes = settingsFrom(input);
    return settingsView(
      await this.schedules.execute(context, (schedule) => changeSettings(schedule, changes)),
    );
  }
}
