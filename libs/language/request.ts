import { z } from 'zod';
import { MAX_NAME_LENGTH } from '#contracts/values';

const ADDITIONS = [
  'assignment',
  'habit',
  'exam',
  'chapters',
  'event',
  'reminder',
  'todo',
  'course',
] as const;
const PROGRESS = [
  'done',
  'half_done',
  'did_session',
  'missed',
  'worked',
  'needs_more',
  'needs_less',
  'left',
] as const;
const CHANGES = [
  'move',
  'later',
  'earlier',
  'resize',
  'rename',
  'cancel',
  'delete',
  'important',
  'unimportant',
] as const;
const AVAILABILITY = [
  'days_off',
  'away',
  'hours',
  'daily_limit',
  'session_limit',
  'break',
  'travel',
] as const;
const QUESTIONS = [
  'agenda',
  'due',
  'exams',
  'free',
  'next_lesson',
  'week',
  'find',
  'todos',
  'reminders',
  'on_track',
] as const;

export type Addition = (typeof ADDITIONS)[number];
export type Progress = (typeof PROGRESS)[number];
export type Change = (typeof CHANGES)[number];
export type Availability = (typeof AVAILABILITY)[number];
export type Question = (typeof QUESTIONS)[number];

const words = (meaning: string): z.ZodOptional<z.ZodString> =>
  z.string().trim().max(MAX_NAME_LENGTH).optional().describe(meaning);

/**
 * One thing that a message asks for, in the message's own words. The built-in reader finds these,
 * and a small model can copy them; neither works out a date or an id.
 */
export const request = z.object({
  kind: z.enum([...ADDITIONS, ...PROGRESS, ...CHANGES, ...AVAILABILITY, ...QUESTIONS, 'wish']),
  what: words(
    'The title of a new thing, the name of one that exists, or a wish about when to study',
  ),
  when: words('Its day, time and repetition; of a change, which one is meant'),
  to: words('The new time or name; of chapters, how many'),
  length: words('How long; of later and earlier, by how much'),
  place: words('The room'),
  priority: z.enum(['low', 'high']).optional().describe('Of new work, or of the to-dos asked for'),
  notice: words('How long before it to remind'),
});
export type Request<Kind = z.infer<typeof request>['kind']> = Omit<
  z.infer<typeof request>,
  'kind'
> & { kind: Kind };

export type Reading = Request & { isUnsure?: boolean };

const isOneOf =
  <Kind extends Request['kind']>(kinds: readonly Kind[]) =>
  (one: Request): one is Request<Kind> =>
    kinds.some((kind) => kind === one.kind);

export const isAddition = isOneOf(ADDITIONS);
export const isProgress = isOneOf(PROGRESS);
export const isChange = isOneOf(CHANGES);
export const isAvailability = isOneOf(AVAILABILITY);
export const isQuestion = isOneOf(QUESTIONS);
