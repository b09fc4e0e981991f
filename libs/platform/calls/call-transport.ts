import type { ServiceName } from '#contracts/call';

/** Takes a call as JSON and gives the reply as JSON, so both transports carry exactly the same. */
export type CallReceiver = (request: string) => Promise<string>;

export abstract class CallTransport {
  /** Rejects if no reply came; the call may have been carried out all the same. */
  abstract send(service: ServiceName, request: string, deadlineMs: number): Promise<string>;

  /** Returns the function that stops serving, once the calls under way are answered. */
  abstract serve(service: ServiceName, receiver: CallReceiver): Promise<() => Promise<void>>;

  abstract close(): Promise<void>;
}
