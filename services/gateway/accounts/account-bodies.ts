import { z } from 'zod';

const MIN_PASSWORD_LENGTH = 8;
const MAX_BYTES = { username: 45, password: 229, phoneNumber: 18, token: 2000 };

/** The limits are in bytes, as SmartFlow's were. */
const text = (maxBytes: number): z.ZodString =>
  z
    .string()
    .refine((value) => Buffer.byteLength(value) <= maxBytes, {
      error: `may have at most ${maxBytes} bytes`,
      params: { refusal: 'too-long' },
    })
    .meta({ maxLength: maxBytes });

const requiredText = (maxBytes: number, minLength = 1): z.ZodType<string> =>
  z.preprocess((value, context) => {
    const params = { refusal: 'missing-value', cause: { code: 'required' } };
    if ((value ?? '') === '') context.addIssue({ code: 'custom', message: 'is required', params });
    return value;
  }, text(maxBytes).min(minLength));

const username = requiredText(MAX_BYTES.username);
const password = requiredText(MAX_BYTES.password);
const newPassword = requiredText(MAX_BYTES.password, MIN_PASSWORD_LENGTH);

export const credentials = z.object({ username, password });
export type Credentials = z.infer<typeof credentials>;

export const newAccount = z.object({
  username,
  password: newPassword,
  phone_number: text(MAX_BYTES.phoneNumber).nullish(),
  admin_code: text(MAX_BYTES.password)
    .nullish()
    .describe('Printed at start; makes the administrator.'),
});
export type NewAccount = z.infer<typeof newAccount>;

export const tokenRefresh = z.object({ old_refresh_token: requiredText(MAX_BYTES.token) });
export const passwordProof = z.object({ password });
export const passwordChange = z.object({ old_password: password, new_password: newPassword });
