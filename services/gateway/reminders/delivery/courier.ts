import { Injectable } from '@nestjs/common';
import { Refusal } from '#contracts/refusal';
import type { Target } from '#contracts/reminders/delivery';
import { Clock } from '#platform/clock';
import { Outbound } from '#platform/outbound/outbound';
import type { Failure, Message, Notice } from './messages/message';
import { ntfyMessage } from './messages/ntfy';
import { pushMessage } from './messages/push';
import { webhookMessage } from './messages/webhook';
import { PushIdentity } from './push-identity';

const REPLY_LIMITS = { timeoutMs: 10_000, maxBytes: 4096 };
const PASSING_STATUSES = [408, 425, 429];

function failureOf(status: number, { kind }: Target): Failure {
  const error = `The receiver answered with HTTP ${status}.`;
  if (status === 410 || (status === 404 && kind === 'push')) {
    return { error: `${error} It is gone, so the channel was turned off.`, kind: 'gone' };
  }
  const mayPass = status >= 500 || PASSING_STATUSES.includes(status);
  return { error, kind: mayPass ? 'passing' : 'lasting' };
}

/** Makes one attempt to bring a notice to a target. */
@Injectable()
export class Courier {
  constructor(
    private readonly outbound: Outbound,
    private readonly pushIdentity: PushIdentity,
    private readonly clock: Clock,
  ) {}

  async carry(notice: Notice, target: Target, signal?: AbortSignal): Promise<Failure | undefined> {
    const { url, headers, body, failureIn } = await this.messageFor(target, notice);
    try {
      const request = { method: 'POST', headers, body, signal, ...REPLY_LIMITS } as const;
      const reply = await this.outbound.fetch(url, request);
      const byStatus = reply.status >= 300 ? failureOf(reply.status, target) : undefined;
      if (byStatus && byStatus.kind !== 'lasting') return byStatus;
      return failureIn?.(reply.body.toString()) ?? byStatus;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return {
        error: error.message,
        kind: error.code === 'upstream-failed' ? 'passing' : 'lasting',
      };
    }
  }

  private async messageFor(target: Target, notice: Notice): Promise<Message> {
    switch (target.kind) {
      case 'push':
        return pushMessage(target, notice, await this.pushIdentity.sender());
      case 'ntfy':
        return ntfyMessage(target, notice);
      case 'webhook':
        return webhookMessage(target, notice, this.clock.now());
    }
  }
}
