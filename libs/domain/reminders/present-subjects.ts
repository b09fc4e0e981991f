import type { Reminder } from '#contracts/reminders/reminder';
import { groupBy } from '#collections';
import { MINUTE_MS } from '#time/wall-time';
import type { Schedule } from '../schedule';
import type { Subject } from './subjects';

/** Forms have no seconds, so a start that differs only in them is the same. */
function takesPlaceAt(subject: Subject, start: string): boolean {
  const minute = Math.floor(Date.parse(start) / MINUTE_MS) * MINUTE_MS;
  const [next] = subject.occasionsFrom(minute);
  return next !== undefined && next.start < minute + MINUTE_MS;
}

/**
 * Gives a fired reminder as its subject is now, or nothing once that has moved or gone. It follows
 * an occurrence that has left its series.
 */
export function refresher(
  schedule: Schedule,
  subjects: Subject[],
): (reminder: Reminder) => Reminder | undefined {
  const known = subjects.flatMap((subject) => {
    const series =
      subject.kind === 'event' && schedule.calendarEvents[subject.subjectId]?.splitFrom;
    return [subject.subjectId, ...(series ? [series] : [])].map((id) => ({
      subject,
      key: `${subject.kind} ${id}`,
    }));
  });
  const byKey = groupBy(known, ({ key }) => key);
  return (reminder) => {
    const found = byKey
      .get(`${reminder.kind} ${reminder.subjectId}`)
      ?.find(({ subject }) => takesPlaceAt(subject, reminder.start));
    if (!found) return undefined;
    const { subjectId, title, location } = found.subject;
    return { ...reminder, subjectId, title, location };
  };
}
