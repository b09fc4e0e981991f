import { createHash, randomUUID } from 'node:crypto';
import type { Request } from 'express';
import type { Caller } from '#contracts/call';
import { signalOfClient } from '#platform/calls/call-transport';
import type { KeyedRequest } from './stored-replies';

export interface Session {
  userId: number;
  /** Shared by all the token pairs that descend from one sign-in. An API token has none. */
  familyId?: string;
}

const sessions = new WeakMap<Request, Session>();

export function attachSession(request: Request, session: Session): void {
  sessions.set(request, session);
}

export function sessionOf(request: Request): Session {
  const session = sessions.get(request);
  if (!session) throw new Error('A public route has no session');
  return session;
}

export const bearerTokenOf = (request: Request): string | undefined =>
  request.get('authorization')?.replace(/^bearer(\s+|$)/i, '');

export function digest(...parts: (string | Buffer)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part).update('\n'), createHash('sha256'))
    .digest('hex');
}

/** An idempotency key becomes the command id, so the owner's receipt answers a repeat. */
export function keyedRequestOf(request: Request): KeyedRequest | undefined {
  const key = request.get('x-idempotency-key') ?? request.get('idempotency-key');
  const userId = sessions.get(request)?.userId;
  if (!key || userId === undefined) return undefined;

  const body: unknown = request.body;
  const content = Buffer.isBuffer(body) ? body : JSON.stringify(body ?? null);
  return {
    userId,
    commandId: digest(String(userId), key),
    fingerprint: digest(request.method, request.originalUrl, content),
  };
}

export function callerOf(request: Request): Caller {
  const command = keyedRequestOf(request) ?? {
    userId: sessionOf(request).userId,
    commandId: randomUUID(),
  };
  return { ...command, actor: 'user', signal: request.res && signalOfClient(request.res) };
}
