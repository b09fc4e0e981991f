import { z } from 'zod';
import { describeIssues, Refusal } from '#contracts/refusal';
import { DAY_MS, localDateTimeOf, type WallTime, wallTimeOf } from '#time/wall-time';

export const WEEKDAY_CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'] as const;
const MAX_TIMES_PER_DAY = 96;
const MAX_INTERVAL = 10_000;

const whole = (min: number, max: number): z.ZodType<number, string> =>
  z.string().transform(Number).pipe(z.int().min(min).max(max));

/** Counts from the start, or from the end if negative. */
const position = (max: number): z.ZodType<number, string> =>
  whole(-max, max).refine((value) => value !== 0, 'may not be 0');

const listOf = <Value>(item: z.ZodType<Value, string>): z.ZodOptional<z.ZodType<Value[]>> =>
  z
    .string()
    .transform((text) => [...new Set(text.split(',').filter(Boolean))])
    .pipe(z.array(item).min(1))
    .optional();

const dayOfWeekOf = (code: string): number => WEEKDAY_CODES.findIndex((one) => one === code) + 1;

const weekday = z
  .string()
  .regex(/^([+-]?[1-9]\d?)?(MO|TU|WE|TH|FR|SA|SU)$/, 'expected a day such as TU or -1FR')
  .transform((text) => ({
    dayOfWeek: dayOfWeekOf(text.slice(-2)),
    /** 0 for every such day. */
    nth: Number(text.slice(0, -2)),
  }));

const UNTIL_PATTERN = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)Z?)?$/;

function lastMomentOf(text: string): WallTime {
  if (text.includes('T')) return wallTimeOf(text.replace(UNTIL_PATTERN, '$1-$2-$3T$4:$5:$6'));
  return wallTimeOf(text.replace(UNTIL_PATTERN, '$1-$2-$3')) + DAY_MS - 1;
}

const until = z
  .string()
  .refine(
    (text) => UNTIL_PATTERN.test(text) && !Number.isNaN(lastMomentOf(text)),
    'expected a time such as 20260630T160000Z',
  )
  .transform((text) => ({ at: lastMomentOf(text), isUtc: text.endsWith('Z') }));

const ruleParts = z.strictObject({
  FREQ: z.enum(['HOURLY', 'DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY']),
  INTERVAL: whole(1, MAX_INTERVAL).default(1),
  COUNT: whole(1, Number.MAX_SAFE_INTEGER).optional(),
  UNTIL: until.optional(),
  WKST: z.enum(WEEKDAY_CODES).default('MO').transform(dayOfWeekOf),
  BYMONTH: listOf(whole(1, 12)),
  BYWEEKNO: listOf(position(53)),
  BYYEARDAY: listOf(position(366)),
  BYMONTHDAY: listOf(position(31)),
  BYDAY: listOf(weekday),
  BYHOUR: listOf(whole(0, 23)),
  BYMINUTE: listOf(whole(0, 59)),
  BYSECOND: listOf(whole(0, 59)),
  BYSETPOS: listOf(position(366)),
  RSCALE: z.literal('GREGORIAN').optional(),
  SKIP: z.literal('OMIT').optional(),
});

/** The parts keep the names that RFC 5545 gives them. Monday is 1. */
export type RecurrenceRule = z.output<typeof ruleParts>;

/** On a day on which it occurs. */
export function timesPerDay({ FREQ, BYHOUR, BYMINUTE, BYSECOND }: RecurrenceRule): number {
  const hours = BYHOUR?.length ?? (FREQ === 'HOURLY' ? 24 : 1);
  return hours * (BYMINUTE?.length ?? 1) * (BYSECOND?.length ?? 1);
}

/** Refuses a rule that cannot be expanded. Every rule passes here before it is stored. */
export function parseRrule(text: string): RecurrenceRule {
  const parts = text
    .toUpperCase()
    .replace(/\s/g, '')
    .split(';')
    .filter((part) => part !== '' && !part.startsWith('X-'))
    .map((part) => part.split('='));
  const parsed = ruleParts.safeParse(Object.fromEntries(parts));
  if (!parsed.success) throw new Refusal('invalid-input', `rrule: ${describeIssues(parsed.error)}`);
  if (timesPerDay(parsed.data) > MAX_TIMES_PER_DAY) {
    throw new Refusal('limit-exceeded', `rrule: at most ${MAX_TIMES_PER_DAY} times a day.`);
  }
  return parsed.data;
}

/** Sets parts of an RRULE, and takes out those that are given as `undefined`. */
export function withRruleParts(rrule: string, parts: Record<string, string | undefined>): string {
  const given = rrule
    .split(';')
    .filter(Boolean)
    .map((part) => part.split('='));
  return Object.entries({ ...(Object.fromEntries(given) as typeof parts), ...parts })
    .flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`]))
    .join(';');
}

/** As UNTIL writes a time, without the Z that marks UTC. */
export const compactTime = (time: number): string => localDateTimeOf(time).replace(/[-:]/g, '');
