import { Injectable } from '@nestjs/common';
import type { CommandContext } from '#contracts/call';
import type { ReminderView } from '#contracts/reminders/inbox';
import type { Reminder, ReminderEvent } from '#contracts/reminders/reminder';
import { Topics } from '#contracts/topics';
import { type Inbox, inboxFold } from '#domain/reminders/inbox';
import { viewOfReminder } from '#domain/reminders/reminder-views';
import { reminderUpdater, type Sources, subjectsOf } from '#domain/reminders/subjects';
import { StreamFactory } from '#platform/event-store/stream-factory';
import type { Decide, Streams } from '#platform/event-store/streams';
import { Schedules } from '../stream/schedules';
import { TodoLists } from '../todos/todo-lists';

/** Each user's reminder stream. It opens after its sources, and so is imported after them. */
@Injectable()
export class Inboxes {
  readonly streams: Streams<Inbox, ReminderEvent>;

  constructor(
    factory: StreamFactory,
    private readonly schedules: Schedules,
    private readonly todos: TodoLists,
  ) {
    this.streams = factory.open({
      ...inboxFold,
      name: 'reminders',
      topicOf: () => Topics.reminders,
      portability: { clear: ({ lastId }) => (lastId === 0 ? [] : undefined) },
    });
  }

  async of({ userId }: { userId: number }): Promise<Inbox> {
    return (await this.streams.load(userId)).state;
  }

  async sourcesOf(userId: number): Promise<Sources> {
    return {
      schedule: await this.schedules.of({ userId }),
      todos: (await this.todos.streams.load(userId)).state,
    };
  }

  /** Shows the reminders of an inbox under the present names of their subjects. */
  async viewerFor(userId: number, inbox: Inbox): Promise<(reminder: Reminder) => ReminderView> {
    if (Object.keys(inbox.entries).length === 0) return viewOfReminder;
    const sources = await this.sourcesOf(userId);
    const refreshed = reminderUpdater(sources.schedule, subjectsOf(sources, inbox.settings));
    return (reminder) => viewOfReminder(refreshed(reminder) ?? reminder);
  }

  execute<Result>(
    context: CommandContext,
    decide: Decide<Inbox, ReminderEvent, Result>,
  ): Promise<Result> {
    return this.streams.execute(context.userId, context, decide);
  }
}
