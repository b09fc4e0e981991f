import type { ServiceName } from '#contracts/call';
import { type CallReceiver, CallTransport } from './call-transport';

export class LocalCalls extends CallTransport {
  private readonly receivers = new Map<ServiceName, CallReceiver>();

  send(
    service: ServiceName,
    request: string,
    deadlineMs: number,
    signal?: AbortSignal,
  ): Promise<string> {
    const receiver = this.receivers.get(service);
    if (!receiver) return Promise.reject(new Error(`${service} is not running`));
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => reject(new Error(`${service} took too long`)), deadlineMs);
      receiver(request, signal)
        .finally(() => clearTimeout(deadline))
        .then(resolve, reject);
    });
  }

  serve(service: ServiceName, receiver: CallReceiver): Promise<() => Promise<void>> {
    this.receivers.set(service, receiver);
    return Promise.resolve(() => {
      this.receivers.delete(service);
      return Promise.resolve();
    });
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
