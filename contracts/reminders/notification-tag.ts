/**
 * A push and an open tab use the same tag, so the device shows a reminder once. After a snooze it
 * is another, since a notification that replaces one makes no sound.
 */
export function notificationTag({ id, due_at }: { id: number; due_at: string }): string {
  return `reminder-${id}-${Date.parse(due_at)}`;
}
