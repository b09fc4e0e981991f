import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { TermwiseClient } from '#client/client';
import { tokensInMemory } from '#client/session';
import { Refusal } from '#contracts/refusal';

const DEFAULT_URL = 'http://127.0.0.1:8080';

export interface Login {
  url: string;
  token: string;
  /** Known where the token was made by `termwise login`. */
  tokenId?: string;
}

export const withoutEndSlash = (url: string): string => url.replace(/\/+$/, '');

const loginFile = (): string => join(envPaths('termwise', { suffix: '' }).config, 'login.json');

export function storedLogin(): Login | undefined {
  return existsSync(loginFile())
    ? (JSON.parse(readFileSync(loginFile(), 'utf8')) as Login)
    : undefined;
}

export function storeLogin(login: Login | undefined): void {
  rmSync(loginFile(), { force: true });
  if (!login) return;
  mkdirSync(dirname(loginFile()), { recursive: true, mode: 0o700 });
  writeFileSync(loginFile(), JSON.stringify(login), { mode: 0o600 });
}

/** `TERMWISE_TOKEN` and `TERMWISE_URL` win over what `termwise login` stored. */
export function currentLogin(): Login {
  const { TERMWISE_TOKEN: token, TERMWISE_URL: url } = process.env;
  if (token) return { url: url || DEFAULT_URL, token };
  const login = storedLogin();
  // A stored token is for its own server only.
  if (login && (!url || withoutEndSlash(url) === withoutEndSlash(login.url))) return login;
  const server = url ? ` to ${url}` : '';
  throw new Refusal(
    'missing-token',
    `Sign in${server} with "termwise login", or set TERMWISE_TOKEN.`,
  );
}

export function clientFor({ url, token }: Login = currentLogin()): TermwiseClient {
  if (!URL.canParse(url))
    throw new Refusal('invalid-input', `"${url}" is not a URL such as ${DEFAULT_URL}.`);
  return new TermwiseClient(url, tokensInMemory({ access_token: token }));
}
