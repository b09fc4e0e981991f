import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import type { MessageHandler } from '@nestjs/microservices';
import { isObservable, lastValueFrom } from 'rxjs';
import { type Envelope, envelope } from '#contracts/envelope';
import { storageRefusalFor } from '../storage/database';
import { metrics } from '../telemetry/metrics';
import { traced } from '../telemetry/tracing';
import type { Bus, Message, Subscription } from './bus';

const RETRY_DELAYS_MS = [100, 400, 1500];
const MAX_REASON_LENGTH = 1000;

/** Hands messages to handlers in the same way on every transport. */
export class Delivery {
  private readonly logger = new Logger(Delivery.name);

  constructor(
    private readonly bus: Bus,
    private readonly subscription: Subscription,
  ) {}

  /** Resolves when the message is dealt with, if only as a dead letter; rejects if it must come again. */
  async deliver(message: Message, handler: MessageHandler): Promise<void> {
    try {
      const event = envelope.parse(JSON.parse(message.value));
      await traced(`consume ${event.type}`, { parent: event.traceparent ?? null }, () =>
        this.handleWithRetries(event, handler),
      );
    } catch (error) {
      if (storageRefusalFor(error) || !(await this.subscription.isHealthy()))
        throw new Error('The consumer is not healthy', { cause: error });
      await this.bury(message, error);
    }
  }

  private async handleWithRetries(event: Envelope, handler: MessageHandler): Promise<void> {
    const handle = async (): Promise<void> => {
      if (await this.subscription.isErased(event.userid)) return;
      const outcome: unknown = await handler(event);
      if (isObservable(outcome)) await lastValueFrom(outcome, { defaultValue: undefined });
    };
    for (const delayMs of RETRY_DELAYS_MS) {
      try {
        await handle();
        return;
      } catch {
        await sleep(delayMs);
      }
    }
    await handle();
  }

  private async bury(message: Message, error: unknown): Promise<void> {
    this.logger.error(`A message on ${message.topic} went to the dead letters`, error);
    metrics.deadLetters.inc({ topic: message.topic });
    const reason = String(error).slice(0, MAX_REASON_LENGTH);
    await this.bus.setAside({ ...message, group: this.subscription.group, reason });
  }
}
