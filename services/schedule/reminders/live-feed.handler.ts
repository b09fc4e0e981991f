import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { feedChannel, ReadFeed } from '#contracts/reminders/live-feed';
import { shownEntries } from '#domain/reminders/inbox';
import { viewOfReminder } from '#domain/reminders/reminder-views';
import { Answers } from '#platform/calls/answers';
import type { StreamRef } from '#platform/event-store/commit';
import { Signals } from '#platform/signals/signals';
import { afterCommit } from '#platform/storage/database';
import { Schedules } from '../stream/schedules';
import { TodoLists } from '../todos/todo-lists';
import { Inboxes } from './inboxes';

/** What the live feed shows comes from the streams themselves; a commit only wakes its readers. */
@Injectable()
export class LiveFeedHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly todos: TodoLists,
    private readonly inboxes: Inboxes,
    signals: Signals,
  ) {
    const wakeReaders = (manager: EntityManager, { userId }: StreamRef): Promise<void> => {
      afterCommit(manager, () => signals.publish(feedChannel(userId)));
      return Promise.resolve();
    };
    for (const { streams } of [schedules, todos, inboxes]) streams.addProjection(wakeReaders);
  }

  @Answers(ReadFeed)
  async read(
    { after }: InputOf<typeof ReadFeed>,
    { userId }: CommandContext,
  ): Promise<OutputOf<typeof ReadFeed>> {
    const inbox = await this.inboxes.of({ userId });
    // A position from before a backup was restored may lie ahead of the stream.
    const seen = after > inbox.version ? 0 : after;
    const due = shownEntries(inbox).filter(({ version }) => version > seen);
    const viewOf = due.length > 0 ? await this.inboxes.viewerFor(userId, inbox) : viewOfReminder;
    return {
      position: {
        schedule: await this.schedules.streams.versionOf(userId),
        todos: await this.todos.streams.versionOf(userId),
        inbox: inbox.version,
      },
      due: due.map(({ version, reminder }) => ({ version, reminder: viewOf(reminder) })),
    };
  }
}
