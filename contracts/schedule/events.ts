import { z } from 'zod';
import { scheduleCall } from '../call';
import { envelope, type Envelope } from '../envelope';
import { EventCatalog, type EventOf } from '../event-catalog';
import { calendarEvents } from './calendar-event';
import { courseEvents } from './course';
import { historyEvents } from './history';
import { placementEvents } from './placement';
import { planningEvents } from './planning';
import { goalEvents } from './goal';
import { progressEvents } from './progress';
import { settingsEvents } from './settings';
import { stopwatchEvents } from './stopwatch';
import { termEvents } from './term';

const schemas = [
  ...termEvents,
  ...courseEvents,
  ...goalEvents,
  ...placementEvents,
  ...planningEvents,
  ...progressEvents,
  ...settingsEvents,
  ...stopwatchEvents,
  ...calendarEvents,
  ...historyEvents,
] as const;

/** The events of a user's schedule stream: everything that the no-overlap rule reads. */
export type ScheduleEvent = EventOf<typeof schemas>;
export const scheduleCatalog = new EventCatalog<ScheduleEvent>(schemas);

/** One page of the stream, for a consumer that has a gap. `version` is the stream's last position. */
export const ReadScheduleEvents = scheduleCall('ReadScheduleEvents', {
  input: z.strictObject({ after: z.int().min(0) }),
  output: z.object({ events: z.array(envelope), version: z.int() }),
});

/** A rule keeps the words that it came from, which may be a chat message. No subscriber gets them. */
export function isRedacted({ type }: Envelope): boolean {
  return type === 'RuleAdded';
}

/** A schedule event as subscribers see it. */
export function redacted(envelope: Envelope): Envelope {
  if (!isRedacted(envelope)) return envelope;
  return { ...envelope, data: { rule: { ...(envelope.data.rule as object), words: '' } } };
}
