import { ApiError } from '#client/api-error';

interface Write {
  method: string;
  path: string;
  query?: unknown;
  body?: unknown;
}

type Send<Result> = (headers?: Record<string, string>) => Promise<Result>;

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(parts, (part) => part.toString(36)).join('-');
}

const isRefused = (error: unknown): boolean =>
  error instanceof ApiError && !error.isTransient && error.code !== 'request-in-progress';

/** Known here, so that what a form calls can use the one `api` and pass nothing along. */
const underWay = new Set<Submission>();

/** The idempotency keys of one form or button, which last until it has succeeded as a whole. */
export class Submission {
  private readonly keys = new Map<string, string>();
  private sent: string[] = [];

  constructor(private readonly kind: 'form' | 'action') {}

  async attempt<Result>(work: () => Promise<Result>): Promise<Result> {
    this.sent = [];
    underWay.add(this);
    try {
      const result = await work();
      this.keys.clear();
      return result;
    } finally {
      underWay.delete(this);
    }
  }

  async send<Result>(write: Write, send: Send<Result>): Promise<Result> {
    const step = this.stepOf(write);
    const key = this.keys.get(step) ?? randomId();
    this.keys.set(step, key);
    try {
      return await send({ 'Idempotency-Key': key });
    } catch (error) {
      // The server would repeat its refusal to the same key, even once the cause is gone.
      if (isRefused(error)) this.keys.delete(step);
      throw error;
    }
  }

  /** A form creates its thing once, even if it is edited between two tries. */
  private stepOf({ method, path, query, body }: Write): string {
    const creates = this.kind === 'form' && method === 'post';
    const request = JSON.stringify([method, path, query, creates || body]);
    this.sent.push(request);
    return `${request} ${this.sent.filter((earlier) => earlier === request).length}`;
  }
}

/** Sends a write under the key that it has in the latest submission under way. */
export function withKey<Result>(write: Write, send: Send<Result>): Promise<Result> {
  return [...underWay].at(-1)?.send(write, send) ?? send();
}
