import { ApiError, type ApiErrorCode } from '#client/api-error';
import { type Cause, CAUSE_WORDS } from '#contracts/words/causes';
import { REFUSAL_WORDS, wordCause } from '#contracts/words/refusals';
import { dayName } from '../time/format';
import { language, t } from './i18n';

/** A form's own objection to one of its fields, already in the student's language. */
export class FieldError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Objection {
  field?: string;
  text: string;
}

export function describeCause(cause: Cause): string {
  return wordCause(cause, language.get(), dayName);
}

function describeCode(code: ApiErrorCode): string {
  if (code === 'unreachable')
    return t('Termwise cannot be reached. Check the connection and try again.');
  if (code === 'unexpected') return t('Something went wrong on the server. Try again.');
  return REFUSAL_WORDS[code][language.get()];
}

/** A refusal's message begins with the field that it concerns, if there is one. */
const NAMED_FIELD = /^([a-z_]+(?:\.\w+)*): /;

export function objectionsOf(error: unknown): Objection[] {
  if (error instanceof FieldError) return [{ field: error.field, text: error.message }];
  if (!(error instanceof ApiError))
    return [{ text: error instanceof Error ? error.message : String(error) }];
  const field = NAMED_FIELD.exec(error.message)?.[1];
  // A server that is newer than this page may know more causes.
  const causes = error.causes.filter(({ code }) => code in CAUSE_WORDS);
  if (causes.length === 0) return [{ field, text: describeCode(error.code) }];
  return causes.map((cause) => ({ field: cause.field ?? field, text: describeCause(cause) }));
}

/** The server's own message, where it may say more than the words for its code. */
export function detailsOf(error: unknown): string | undefined {
  const isVague = error instanceof ApiError && error.httpStatus > 0 && error.causes.length === 0;
  return isVague ? error.message : undefined;
}

export function describeError(error: unknown): string {
  return [...new Set(objectionsOf(error).map(({ text }) => text))].join(' ');
}
