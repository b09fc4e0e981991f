import { z } from 'zod';
import { MAX_NAME_LENGTH } from '#contracts/values';

const WORK = ['assignment', 'habit', 'exam', 'chapters'] as const;
const ADDITIONS = [...WORK, 'event', 'reminder', 'todo', 'course'] as const;
const MARKS = ['done', 'did_session', 'missed'] as const;
const PROGRESS = [...MARKS, 'half_done', 'worked', 'needs_more', 'needs_less', 'left'] as const;
const MOVES = ['move', 'later', 'earlier'] as const;
const REMOVALS = ['cancel', 'delete'] as const;
const CHANGES = [...MOVES, ...REMOVALS, 'resize', 'rename', 'important', 'unimportant'] as const;
const AMOUNTS = ['daily_limit', 'session_limit', 'break', 'travel'] as const;
const AVAILABILITY = ['days_off', 'away', 'hours', ...AMOUNTS] as const;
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
type Words = z.infer<typeof request>;
export type Request<Kind = Words['kind']> = Omit<Words, 'kind'> & {
  kind: Kind;
  /** The change holds for a whole series, and not only for its next time. */
  isLasting?: boolean;
  /** The words may not ask for it, so it is only offered. */
  isUnsure?: boolean;
};

const isOneOf =
  <Kind extends Request['kind']>(kinds: readonly Kind[]) =>
  (one: Request): one is Request<Kind> =>
    kinds.some((kind) => kind === one.kind);

export const isAddition = isOneOf(ADDITIONS);
export const isProgress = isOneOf(PROGRESS);
export const isChange = isOneOf(CHANGES);
export const isMark = isOneOf(MARKS);
export const isMove = isOneOf(MOVES);
export const isRemoval = isOneOf(REMOVALS);
export const isAvailability = isOneOf(AVAILABILITY);
export const isQuestion = isOneOf(QUESTIONS);
