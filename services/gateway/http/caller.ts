import { createHash, randomUUID } from 'node:crypto';
import type { Request } from 'express';
import type { Caller } from '#contracts/call';
import { signalOfClient } from '#platform/calls/call-transport';

export interface Session {
  userId: number;
  /** Shared by all the token pairs that descend from one sign-in. An API token has none. */
  familyId?: string;
}

const sessions = new WeakMap<Request, Session>();

export function attachSession(request: Request, session: Session): void {
  sessions.set(request, session);
}

export function findSession(request: Request): Session | undefined {
  return sessions.get(request);
}

export function sessionOf(request: Request): Session {
  const session = sessions.get(request);
  if (!session) throw new Error('A public route has no session');
  return session;
}

export function digest(...parts: (string | Buffer)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part).update('\n'), createHash('sha256'))
    .digest('hex');
}

/** An idempotency key becomes the command id, so the owner's receipt answers a repeat. */
export function callerOf(request: Request): Caller {
  const { userId } = sessionOf(request);
  const key = request.get('x-idempotency-key') ?? request.get('idempotency-key');
  const signal = request.res && signalOfClient(request.res);
  if (!key) return { userId, actor: 'user', commandId: randomUUID(), signal };

  const body: unknown = request.body;
  return {
    userId,
    actor: 'user',
    signal,
    commandId: digest(String(userId), key),
    fingerprint: digest(
      request.method,
      request.originalUrl,
      Buffer.isBuffer(body) ? body : JSON.stringify(body ?? null),
    ),
  };
}
