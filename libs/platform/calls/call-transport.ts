import type { ServerResponse } from 'node:http';
import type { ServiceName } from '#contracts/call';
import { Refusal } from '#contracts/refusal';

/** Aborts if the connection closes before the response is complete. */
export function signalOfClient(response: ServerResponse): AbortSignal {
  const client = new AbortController();
  const abortIfGone = (): void => {
    if (!response.writableEnded) client.abort(new Refusal('unavailable', 'The client has gone.'));
  };
  if (response.closed) abortIfGone();
  else response.once('close', abortIfGone);
  return client.signal;
}

/** Takes a call as JSON and gives the reply as JSON, so both transports carry exactly the same. */
export type CallReceiver = (request: string, signal?: AbortSignal) => Promise<string>;

export abstract class CallTransport {
  /** Rejects if no reply came; the call may have been carried out all the same. `signal` reaches the receiver. */
  abstract send(
    service: ServiceName,
    request: string,
    deadlineMs: number,
    signal?: AbortSignal,
  ): Promise<string>;

  /** Returns the function that stops serving, once the calls under way are answered. */
  abstract serve(service: ServiceName, receiver: CallReceiver): Promise<() => Promise<void>>;

  abstract close(): Promise<void>;
}
