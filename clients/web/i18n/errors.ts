import { ApiError, type ApiErrorCode } from '#client/api-error';
import { language, type Phrase, t } from './i18n';

/** These say all that the server's message does. */
const WHOLE: Partial<Record<ApiErrorCode, Phrase>> = {
  unreachable: 'Termwise cannot be reached. Check the connection and try again.',
  'unknown-user': 'There is no account with this name.',
  'wrong-password': 'The password is not right.',
  'username-taken': 'This name is taken.',
  'nothing-to-undo': 'There is nothing to undo.',
  'run-active': 'The assistant is still working. Wait for it, or stop it.',
};

/** The server words the details in English; other languages get a headline before them. */
const HEADLINES: Partial<Record<ApiErrorCode, Phrase>> = {
  'slot-taken': 'That time is taken.',
  'host-occupied': 'That time is taken.',
  'rule-broken': 'A rule forbids that.',
  'rules-contradict': 'These rules contradict each other.',
  'outside-class-dates': 'That is outside the dates of this goal.',
  'unreadable-file': 'This file cannot be read.',
  'draft-outdated': 'The calendar has changed. Check the draft again.',
  'invalid-input': 'Check what you entered.',
};

export function describeError(error: unknown): string {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const whole = WHOLE[error.code];
  if (whole) return t(whole);
  const headline = language.get() === 'en' ? undefined : HEADLINES[error.code];
  return headline ? `${t(headline)} ${error.message}` : error.message;
}
