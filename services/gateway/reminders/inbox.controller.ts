import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import {
  ChangeReminderSettings,
  DismissAllReminders,
  DismissReminder,
  ReadInbox,
  ReadReminderSettings,
  type ReminderSettingsView,
  type ReminderView,
  SnoozeReminder,
} from '#contracts/reminders/inbox';
import { Calls } from '#platform/calls/calls';
import { JsonBody, Replies, SignedIn } from '../http/route';
import { Post, Put } from '../http/writes';

@Controller('reminders')
export class InboxController {
  constructor(private readonly calls: Calls) {}

  @Get('inbox')
  @Replies(ReadInbox.output, 'List the reminders that have fired and were not dismissed')
  read(@SignedIn() caller: Caller): Promise<OutputOf<typeof ReadInbox>> {
    return this.calls.send(ReadInbox, {}, caller);
  }

  @Post('dismiss')
  @Replies(DismissReminder.output, 'Take a reminder out of the inbox')
  dismiss(
    @SignedIn() caller: Caller,
    @JsonBody(DismissReminder.input) body: InputOf<typeof DismissReminder>,
  ): Promise<undefined> {
    return this.calls.send(DismissReminder, body, caller);
  }

  @Post('dismiss-all')
  @Replies(DismissAllReminders.output, 'Dismiss every reminder that is not snoozed')
  dismissAll(@SignedIn() caller: Caller): Promise<OutputOf<typeof DismissAllReminders>> {
    return this.calls.send(DismissAllReminders, {}, caller);
  }

  @Post('snooze')
  @Replies(SnoozeReminder.output, 'Have a reminder fire again later')
  snooze(
    @SignedIn() caller: Caller,
    @JsonBody(SnoozeReminder.input) body: InputOf<typeof SnoozeReminder>,
  ): Promise<ReminderView> {
    return this.calls.send(SnoozeReminder, body, caller);
  }

  @Get('settings')
  @Replies(ReadReminderSettings.output, 'Show when to-dos, lessons and study items remind')
  readSettings(@SignedIn() caller: Caller): Promise<ReminderSettingsView> {
    return this.calls.send(ReadReminderSettings, {}, caller);
  }

  @Put('settings')
  @Replies(ChangeReminderSettings.output, 'Change when to-dos, lessons and study items remind')
  changeSettings(
    @SignedIn() caller: Caller,
    @JsonBody(ChangeReminderSettings.input) body: Partial<ReminderSettingsView>,
  ): Promise<ReminderSettingsView> {
    return this.calls.send(ChangeReminderSettings, body, caller);
  }
}
