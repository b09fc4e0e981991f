import type { ReminderView } from '#contracts/reminders/inbox';
import type { Reminder, ReminderKind } from '#contracts/reminders/reminder';

export function viewOfReminder(reminder: Reminder): ReminderView {
  const idIf = (...kinds: ReminderKind[]): number | null =>
    kinds.includes(reminder.kind) ? reminder.subjectId : null;
  return {
    id: reminder.id,
    kind: reminder.kind,
    event_id: idIf('event', 'lesson'),
    task_class_id: idIf('deadline'),
    task_id: idIf('todo'),
    task_item_id: idIf('item'),
    title: reminder.title,
    location: reminder.location,
    start: reminder.start,
    all_day: reminder.allDay,
    offset_minutes: reminder.offsetMinutes,
    due_at: reminder.dueAt,
    late: reminder.late,
  };
}
