import { EventEmitter } from 'node:events';
import type { Redis } from 'ioredis';
import { connectRedis, type RedisOptions } from '../redis';
import { type SignalListener, Signals } from './signals';

/** Whoever listens for a signal also polls, so a lost one costs delay only. */
const ignoreLoss = (): void => undefined;
/** A server that is frozen keeps its connections, so it is asked. */
const PING_MS = 5000;

export class RedisSignals extends Signals {
  readonly pollMs = 2000;
  private readonly listeners = new EventEmitter().setMaxListeners(0);
  interruptedAt = -Infinity;
  private readonly pings: NodeJS.Timeout;

  private constructor(
    private readonly publisher: Redis,
    private readonly subscriber: Redis,
    private readonly prefix: string,
  ) {
    super();
    const noteInterruption = (): void => void (this.interruptedAt = performance.now());
    subscriber.on('close', noteInterruption);
    this.pings = setInterval(() => void subscriber.ping().catch(noteInterruption), PING_MS).unref();
    subscriber.on('message', (channel: string, message: string) =>
      this.listeners.emit(channel, message),
    );
    subscriber.on('ready', () => {
      for (const channel of this.listeners.eventNames())
        subscriber.subscribe(String(channel)).catch(ignoreLoss);
    });
  }

  static async connect(options: RedisOptions): Promise<RedisSignals> {
    return new RedisSignals(
      await connectRedis(options),
      await connectRedis(options),
      options.prefix,
    );
  }

  publish(channel: string, message = ''): void {
    this.publisher.publish(this.prefix + channel, message).catch(ignoreLoss);
  }

  subscribe(channel: string, listener: SignalListener): () => void {
    const name = this.prefix + channel;
    if (this.listeners.listenerCount(name) === 0) this.subscriber.subscribe(name).catch(ignoreLoss);
    this.listeners.on(name, listener);
    return () => {
      this.listeners.off(name, listener);
      if (this.listeners.listenerCount(name) === 0)
        this.subscriber.unsubscribe(name).catch(ignoreLoss);
    };
  }

  close(): Promise<void> {
    clearInterval(this.pings);
    this.publisher.disconnect();
    this.subscriber.disconnect();
    return Promise.resolve();
  }
}
