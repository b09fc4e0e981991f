import { z } from 'zod';
import type { EventEntry } from '#contracts/actions';
import { Refusal } from '#contracts/refusal';
import { localDateTime, reminderOffsets } from '#contracts/schedule/calendar-event';
import { instant, name } from '#contracts/values';
import { localTimestamp } from '#domain/schedule';
import { dateContextOf, readDate } from '#language/dates/read-date';
import { sayDate } from '#language/dates/say-date';
import { wordingFor } from '../../prompt/wording';
import { defineTool, type ToolContext } from '../tool';
import { eventEditOf } from './event-edits';
import { savedIfHarmless, withEdits } from './outcome';

type Timing = Pick<EventEntry, 'start' | 'end' | 'repeat'> & { alternatives: string[] };

function timingOf(when: string, context: ToolContext): Timing {
  if (instant.safeParse(when).success) {
    return { start: localTimestamp(context.saved, when).slice(0, 19), alternatives: [] };
  }
  if (localDateTime.safeParse(when).success) return { start: when.slice(0, 19), alternatives: [] };
  const spoken = readDate(when, dateContextOf(context.saved, context.now));
  if (!spoken) throw new Refusal('invalid-input', wordingFor(context).unreadable(when));

  const { value, rrule: repeat, alternatives, grain } = spoken;
  const [start = '', end] = value.split('/');
  // Days, or a part of one, say when to remind, not how long something takes.
  if (/T00:00:00\/.*T00:00:00$/.test(value))
    return { start: start.slice(0, 10), repeat, alternatives };
  if (grain !== 'part') return { start, end, repeat, alternatives };
  const hasBegun = start <= localTimestamp(context.saved, +context.now).slice(0, 19);
  return { start: hasBegun && !repeat ? start.slice(0, 10) : start, repeat, alternatives };
}

/** `set_events` for one event, with its time in words. */
export const createEvent = defineTool({
  name: 'create_event',
  description: "Set a reminder or event. when: the student's own words (may repeat), or RFC 3339.",
  effect: 'write',
  isOnRequest: true,
  input: z.strictObject({
    title: name,
    when: name,
    reminder_offset_minutes: reminderOffsets.optional(),
    location: name.optional(),
  }),
  async run({ when, reminder_offset_minutes: remind_minutes_before = [0], ...fields }, context) {
    const words = wordingFor(context);
    const { alternatives, ...times } = timingOf(when, context);
    const entry = { ...fields, ...times, remind_minutes_before };
    const edited = await withEdits(context, [(present) => eventEditOf(entry, present)]);
    const others = words.list(alternatives.map((one) => sayDate(one, words.language)));
    return savedIfHarmless({
      ...edited,
      said: [...edited.said, others && words.alternatives(others)],
    });
  },
});
