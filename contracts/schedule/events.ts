import { z } from 'zod';
import { scheduleCall } from '../call';
import { envelope, type Envelope } from '../envelope';
import { EventCatalog, type EventOf } from '../event-catalog';
import type { KeptRule } from '../planning/rule';
import { calendarEvents } from './calendar-event';
import { courseEvents } from './course';
import { goalEvents } from './goal';
import { historyEvents } from './history';
import { placementEvents } from './placement';
import { planningEvents } from './planning';
import { progressEvents, stopwatchEvents } from './progress';
import { settingsEvents } from './settings';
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

/** A rule keeps the words that it was given with. No subscriber gets them. */
export function isRedacted({ type }: Envelope): boolean {
  return type === 'RuleAdded';
}

/** A schedule event as subscribers see it. */
export function redacted(envelope: Envelope): Envelope {
  if (!isRedacted(envelope)) return envelope;
  return { ...envelope, data: { rule: { ...(envelope.data.rule as object), words: '' } } };
}

/** In format 1, a rule that the agent made had the chat message as its words. */
export function chatRuleIn(envelope: Envelope): { words: string; kind: string } | undefined {
  const { type, actor, commandname, data } = envelope;
  if (type !== 'RuleAdded' || actor !== 'agent' || commandname !== 'ReviseConstraints')
    return undefined;
  const { words, rule } = data.rule as KeptRule;
  return words === '' ? undefined : { words, kind: rule.kind };
}

/** For one stream's events in order, since an undo or an edit copies those words. */
export function withoutChatWords(): (envelope: Envelope) => Envelope {
  const messages = new Set<string>();
  return (envelope) => {
    if (!isRedacted(envelope)) return envelope;
    const { words } = envelope.data.rule as KeptRule;
    if (chatRuleIn(envelope)) messages.add(words);
    return messages.has(words) ? redacted(envelope) : envelope;
  };
}
