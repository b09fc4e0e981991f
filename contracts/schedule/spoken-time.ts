import { z } from 'zod';
import { scheduleCall } from '../call';
import { instant } from '../values';
import { localDateTime } from './calendar-event';

export const MAX_SPOKEN_LENGTH = 2000;

const reference = z.union([instant, localDateTime], 'Expected a time like 2026-03-04T16:00:00');

export const ParseTime = scheduleCall('ParseTime', {
  input: z.strictObject({
    text: z.string().max(MAX_SPOKEN_LENGTH),
    reference: reference.optional().describe('The local time at which it is said; by default now.'),
  }),
  output: z.object({
    kind: z.enum(['date', 'datetime', 'range']),
    value: z.string().describe('Local time. A range is `start/end`, without its end.'),
    alternatives: z.array(z.string()).describe('What else the words could mean.'),
    before: z.literal(true).optional().describe('It is a deadline.'),
    rrule: z.string().optional().describe('How it repeats; `value` is its first time.'),
  }),
});
