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
import type { ReminderSettings } from '#contracts/reminders/reminder';
import {
  changeReminderSettings,
  dismissAll,
  dismissReminder,
  snoozeReminder,
} from '#domain/reminders/edit-inbox';
import { shownEntries, snoozedReminders } from '#domain/reminders/inbox';
import { viewOfReminder } from '#domain/reminders/reminder-views';
import { currentTerm } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { MINUTE_MS } from '#time/wall-time';
import { Schedules } from '../stream/schedules';
import { Inboxes } from './inboxes';

function settingsView({ todo, lesson, item }: ReminderSettings): ReminderSettingsView {
  return { todo_offset_minutes: todo, lesson_offset_minutes: lesson, item_offset_minutes: item };
}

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
    { id: reminderId, minutes, until: given }: InputOf<typeof SnoozeReminder>,
    context: CommandContext,
  ): Promise<ReminderView> {
    const { timeZone: zone } = currentTerm(await this.schedules.of(context));
    const snoozed = await this.inboxes.execute(context, (inbox, { now }) => {
      const until = new Date(given ?? now.getTime() + minutes * MINUTE_MS);
      return snoozeReminder(inbox, { reminderId, until }, { now, zone });
    });
    return viewOfReminder(snoozed);
  }

  @Answers(ReadReminderSettings)
  async readSettings(_input: object, context: CommandContext): Promise<ReminderSettingsView> {
    return settingsView((await this.inboxes.of(context)).settings);
  }

  @Answers(ChangeReminderSettings)
  async changeSettings(
    input: Partial<ReminderSettingsView>,
    context: CommandContext,
  ): Promise<ReminderSettingsView> {
    const changes = {
      todo: input.todo_offset_minutes,
      lesson: input.lesson_offset_minutes,
      item: input.item_offset_minutes,
    };
    return settingsView(
      await this.inboxes.execute(context, (inbox) => changeReminderSettings(inbox, changes)),
    );
  }
}
