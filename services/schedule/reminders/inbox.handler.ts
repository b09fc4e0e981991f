import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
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
import {
  changeSettings,
  dismissAll,
  dismissReminder,
  snoozeReminder,
} from '#domain/reminders/edit-inbox';
import { shownEntries, snoozedReminders } from '#domain/reminders/inbox';
import { settingsView } from '#domain/reminders/reminder-views';
import { currentTerm } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';
import { Inboxes } from './inboxes';

@Injectable()
export class InboxHandler {
  constructor(
    private readonly inboxes: Inboxes,
    private readonly schedules: Schedules,
  ) {}

  @Answers(ReadInbox)
  async read(_input: object, context: CommandContext): Promise<OutputOf<typeof ReadInbox>> {
    const inbox = await this.inboxes.of(context);
    const viewOf = await this.inboxes.viewerFor(context.userId, inbox);
    const shown = shownEntries(inbox).map(({ reminder }) => viewOf(reminder));
    return { reminders: shown.reverse(), snoozed: snoozedReminders(inbox).map(viewOf) };
  }

  @Answers(DismissReminder)
  dismiss({ id }: InputOf<typeof DismissReminder>, context: CommandContext): Promise<undefined> {
    return this.inboxes.execute(context, (inbox) => dismissReminder(inbox, id));
  }

  @Answers(DismissAllReminders)
  dismissAll(_input: object, context: CommandContext): Promise<{ dismissed: number }> {
    return this.inboxes.execute(context, dismissAll);
  }

  @Answers(SnoozeReminder)
  async snooze(
    input: InputOf<typeof SnoozeReminder>,
    context: CommandContext,
  ): Promise<ReminderView> {
    const { timeZone: zone } = currentTerm(await this.schedules.of(context));
    return this.inboxes.execute(context, (inbox, { now }) =>
      snoozeReminder(inbox, input, { now, zone }),
    );
  }

  @Answers(ReadReminderSettings)
  async readSettings(_input: object, context: CommandContext): Promise<ReminderSettingsView> {
    return settingsView((await this.inboxes.of(context)).settings);
  }

  @Answers(ChangeReminderSettings)
  changeSettings(
    changes: Partial<ReminderSettingsView>,
    context: CommandContext,
  ): Promise<ReminderSettingsView> {
    return this.inboxes.execute(context, (inbox) => changeSettings(inbox, changes));
  }
}
