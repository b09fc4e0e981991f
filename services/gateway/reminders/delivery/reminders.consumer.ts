import { Controller } from '@nestjs/common';
import type { Envelope } from '#contracts/envelope';
import { reminderCatalog } from '#contracts/reminders/reminder';
import { Topics } from '#contracts/topics';
import { viewOfReminder } from '#domain/reminders/reminder-views';
import { Consumes } from '#platform/bus/consumes';
import { DeliveryLog } from './delivery-log';
import { Dispatcher } from './dispatcher';
import { reminderNotice } from './messages/notice';

@Controller()
export class RemindersConsumer {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly log: DeliveryLog,
  ) {}

  @Consumes(Topics.reminders)
  async onReminderEvent(envelope: Envelope): Promise<void> {
    const event = reminderCatalog.decode(envelope);
    const userId = envelope.userid;
    if (event.type === 'ReminderDue') {
      // The id alone can come again, for another reminder, after a backup is restored.
      const firing = `${envelope.id} ${envelope.time}`;
      await this.dispatcher.enqueue(userId, firing, reminderNotice(viewOfReminder(event.reminder)));
    } else if (event.type === 'ReminderSnoozed') {
      await this.log.callOff(userId, event.reminderId, 'It was snoozed.', Date.parse(event.until));
    } else if (event.type === 'ReminderDismissed' && event.reason !== 'overflow') {
      await this.log.callOff(
        userId,
        event.reminderId,
        'It was dismissed.',
        Number.MAX_SAFE_INTEGER,
      );
    }
  }
}
