import { EventEmitter } from 'node:events';
import { type SignalListener, Signals } from './signals';

export class LocalSignals extends Signals {
  /** Only an operator's command, in another process, leaves work without a signal. */
  readonly pollMs = 8000;
  readonly interruptedAt = -Infinity;
  private readonly emitter = new EventEmitter().setMaxListeners(0);

  publish(channel: string, message = ''): void {
    this.emitter.emit(channel, message);
  }

  subscribe(channel: string, listener: SignalListener): () => void {
    this.emitter.on(channel, listener);
    return () => this.emitter.off(channel, listener);
  }

  close(): Promise<void> {
    this.emitter.removeAllListeners();
    return Promise.resolve();
  }
}
