import { type ValidationError, ValidationPipe } from '@nestjs/common';
import { Refusal, type RefusalCode } from '#contracts/refusal';

/** The first of these that a field breaks gives the refusal its code. */
const CODES: [constraint: string, code: RefusalCode][] = [
  ['isNotEmpty', 'missing-value'],
  ['isString', 'invalid-input'],
  ['isByteLength', 'too-long'],
];

function refusalFor([error]: ValidationError[]): Refusal {
  const broken = error?.constraints ?? {};
  const [constraint, code] = CODES.find(([name]) => name in broken) ?? ['', 'invalid-input'];
  return new Refusal(code, broken[constraint] ?? Object.values(broken).join('; '));
}

/** Checks the bodies that stay in the gateway. Those it passes on are checked by their call's contract. */
export const dtoValidation = new ValidationPipe({
  whitelist: true,
  transform: true,
  exceptionFactory: refusalFor,
});
