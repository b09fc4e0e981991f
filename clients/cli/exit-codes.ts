export const EXIT = { failed: 1, usage: 2, notSignedIn: 3, unreachable: 4 } as const;

export const EXIT_CODE_HELP = `Exit codes: 0 done, ${EXIT.failed} refused or failed, ${EXIT.usage} wrong usage, ${EXIT.notSignedIn} not signed in, ${EXIT.unreachable} server unreachable.`;

/** Their messages say what to do, so no stack is shown. */
const EXPECTED_ERRORS = ['Refusal', 'StartError', 'ApiError'];
const SIGN_IN_CODES = [
  'missing-token',
  'invalid-access-token',
  'token-revoked',
  'wrong-password',
  'unknown-user',
];

/** Tells the user of an error, and gives the exit code for it. */
export function reportError(error: unknown): number {
  const { name, message, code = '', syscall } = error as NodeJS.ErrnoException;
  console.error(EXPECTED_ERRORS.includes(name) || syscall ? message : error);
  if (SIGN_IN_CODES.includes(code)) return EXIT.notSignedIn;
  return code === 'unreachable' || code === 'unavailable' ? EXIT.unreachable : EXIT.failed;
}
