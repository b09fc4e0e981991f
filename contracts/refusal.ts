import type { z } from 'zod';
import { type Cause, causeOf } from './words/causes';

/** Every reason for which a request is refused, with the `status` that clients see. */
export const REFUSAL_STATUSES = {
  'unknown-user': 40001,
  'wrong-password': 40002,
  'username-taken': 40003,
  'missing-value': 40004,
  'invalid-input': 40005,
  'too-long': 40006,
  'missing-token': 40009,
  'invalid-access-token': 40011,
  'invalid-refresh-token': 40015,
  'wrong-token-type': 40016,
  'token-revoked': 40017,
  'invalid-quadrant': 40018,
  'invalid-arrangement': 40019,
  'class-not-updated': 40021,
  'outside-term': 40023,
  'host-occupied': 40025,
  'slot-taken': 40026,
  'lesson-not-found': 40027,
  'outside-host': 40028,
  'course-clash': 40029,
  'invalid-week': 40030,
  'event-not-found': 40031,
  'nothing-embedded': 40032,
  'rate-limited': 40033,
  'already-placed': 40034,
  'not-placed': 40035,
  'item-not-found': 40036,
  'request-in-progress': 40038,
  'class-not-found': 40040,
  'invalid-section': 40041,
  'invalid-day': 40042,
  'invalid-section-range': 40043,
  'reversed-dates': 40045,
  'class-not-auto': 40046,
  'not-enough-time': 40047,
  'item-not-in-class': 40048,
  'outside-class-dates': 40049,
  'todo-not-found': 40050,
  'quota-exhausted': 40051,
  'todo-not-completed': 40052,
  'no-draft': 40053,
  'confirmation-without-conversation': 40054,
  'limit-exceeded': 40070,
  'unreadable-file': 40071,
  'rule-broken': 40072,
  'rules-contradict': 40073,
  'address-refused': 40074,
  'nothing-to-undo': 40075,
  'no-model': 40076,
  forbidden: 40301,
  'conversation-not-found': 40401,
  'not-found': 40404,
  'key-reused': 40901,
  'run-active': 40902,
  'draft-outdated': 40903,
  conflict: 40904,
  'too-large': 41301,
  'upstream-failed': 50201,
  unavailable: 50301,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUSES;

/** A refusal as it crosses a process or a thread, or is stored. */
export interface RefusalData {
  code: RefusalCode;
  message: string;
  details?: unknown;
  causes?: Cause[];
}

/** An expected "no". Its message is for the user and names the cause; nothing has been stored. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  causes?: Cause[];

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details?: unknown,
  ) {
    super(message);
  }

  static from({ code, message, details, causes }: RefusalData): Refusal {
    return Object.assign(new Refusal(code, message, details), { causes });
  }

  /** Says more than the code does, in a form that a client can put in the student's language. */
  because(...causes: Cause[]): this {
    this.causes = causes;
    return this;
  }

  toData(): RefusalData {
    return { code: this.code, message: this.message, details: this.details, causes: this.causes };
  }
}

/** Otherwise zod builds an issue for each of a million wrong members of a list. */
export const UNTIL_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = {
  abortEarly: true,
};

const MAX_ISSUES_NAMED = 5;

export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, MAX_ISSUES_NAMED)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}

/** A check of our own may name its code, as `params.refusal`. */
function refusalCodeOf(issue?: z.core.$ZodIssue): RefusalCode {
  if (issue?.code === 'too_big' && issue.origin === 'string') return 'too-long';
  const named = issue?.code === 'custom' && (issue.params?.refusal as RefusalCode | undefined);
  return named || 'invalid-input';
}

/** Parses input from outside, and refuses it with the offending fields named. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(input, UNTIL_FIRST_FAULT);
  if (parsed.success) return parsed.data;

  const issues = parsed.error.issues.slice(0, MAX_ISSUES_NAMED);
  throw new Refusal(refusalCodeOf(issues[0]), describeIssues(parsed.error)).because(
    ...issues.map(causeOf),
  );
}
