import { Injectable } from '@nestjs/common';
import type { CommandContext } from '#contracts/call';
import {
  ChangeStudySettings,
  GetStudySettings,
  type SettingsChanges,
  type SettingsView,
} from '#contracts/schedule/settings';
import { changeSettings, settingsFrom, settingsOf, viewOfSettings } from '#domain/study-settings';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';

@Injectable()
export class SettingsHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(GetStudySettings)
  async get(_input: object, context: CommandContext): Promise<SettingsView> {
    return viewOfSettings(settingsOf(await this.schedules.of(context)));
  }

  @Answers(ChangeStudySettings)
  async change(input: SettingsChanges, context: CommandContext): Promise<SettingsView> {
    const changes = settingsFrom(input);
    return viewOfSettings(
      await this.schedules.execute(context, (schedule) => changeSettings(schedule, changes)),
    );
  }
}
