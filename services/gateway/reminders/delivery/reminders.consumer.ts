import { Controller } from '@nestjs/common';
import type { Envelope } from '#contracts/envelope';
import { reminderCatalog } from '#contracts/reminders/reminder';
import { Topics } from '#contracts/topics';
import { reminderView } from '#domain/reminders/reminder-views';
import { Consumes } from '#platform/bus/consumes';
import { Dispatcher } from './dispatcher';

@Controller()
export class RemindersConsumer {
  constructor(private readonly dispatcher: Dispatcher) {}

  @Consumes(Topics.reminders)
  async onReminderEvent(envelope: Envelope): Promise<void> {
    const event = reminderCatalog.decode(envelope);
    if (event.type !== 'ReminderDue') return;
    // The id alone can come again, for another reminder, after a backup is restored.
    const firing = `${envelope.id} ${envelope.time}`;
    await this.dispatcher.enqueue(envelope.userid, firing, reminderView(event.reminder));
  }
}
