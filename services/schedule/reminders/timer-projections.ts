import { Injectable } from '@nestjs/common';
import type { AnyEvent } from '#contracts/event-catalog';
import type { ReminderEvent } from '#contracts/reminders/reminder';
import type { Inbox } from '#domain/reminders/inbox';
import type { Commit, Streams } from '#platform/event-store/streams';
import { afterCommit } from '#platform/storage/database';
import { metrics } from '#platform/telemetry/metrics';
import { Schedules } from '../stream/schedules';
import { TodoLists } from '../todos/todo-lists';
import { Inboxes } from './inboxes';
import { TimerTable } from './timer-table';

const LATENESS_LABELS = { queue: 'reminders' };

function recordLateness({ events, envelopes }: Commit<Inbox, ReminderEvent>): void {
  const firedAt = Date.parse(envelopes[0]?.time ?? '');
  for (const event of events) {
    if (event.type !== 'ReminderDue') continue;
    const seconds = (firedAt - Date.parse(event.reminder.dueAt)) / 1000;
    metrics.jobLateness.observe(LATENESS_LABELS, seconds);
  }
}

/** Ties the timer to the streams that reminders follow from. */
@Injectable()
export class TimerProjections {
  constructor(
    private readonly table: TimerTable,
    schedules: Schedules,
    todos: TodoLists,
    inboxes: Inboxes,
  ) {
    this.follow(schedules.streams);
    this.follow(todos.streams);
    this.follow(inboxes.streams, ['ReminderDue', 'ReminderDismissed']);
    // An alert on a rate misses the first values of a series that does not start at zero.
    metrics.jobLateness.zero(LATENESS_LABELS);
    inboxes.streams.addProjection((manager, commit) => {
      afterCommit(manager, () => recordLateness(commit));
      return Promise.resolve();
    });
  }

  /** As a read model, so that an import and a rebuild set the timer too. */
  private follow<State, Event extends AnyEvent>(
    streams: Streams<State, Event>,
    ignored: Event['type'][] = [],
  ): void {
    streams.addReadModel({
      name: `${streams.kind.name}-timers`,
      project: async (manager, { userId, events }) => {
        if (events.some(({ type }) => !ignored.includes(type))) {
          await this.table.touch(manager, userId);
        }
      },
      // The row stays, since it alone knows which reminders are still owed.
      clear: () => Promise.resolve(),
    });
  }
}
