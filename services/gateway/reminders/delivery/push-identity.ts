import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Settings } from '#platform/settings';
import { Database } from '#platform/storage/database';
import { insertIfAbsent } from '#platform/storage/insert-rows';
import { pushKeys } from './delivery-tables';
import type { PushSender } from './messages/push';

const ONLY_ROW = { id: 1 };

const pushSettings = {
  PUSH_CONTACT: z
    .url({ protocol: /^(mailto|https)$/, error: 'must be a mailto: or https: address' })
    .default('mailto:termwise@example.com'),
};

/** The keys are made on first use and kept in the database, where every gateway finds the same. */
@Injectable()
export class PushIdentity {
  private readonly subject: string;
  private known?: PushSender;

  constructor(
    private readonly database: Database,
    settings: Settings,
  ) {
    this.subject = settings.read(pushSettings).PUSH_CONTACT;
  }

  async sender(): Promise<PushSender> {
    return (this.known ??= await this.storedOrNew());
  }

  private async storedOrNew(): Promise<PushSender> {
    const { generateVAPIDKeys } = await import('web-push');
    const offered = { ...ONLY_ROW, ...generateVAPIDKeys() };
    const { publicKey, privateKey } = await this.database.use(async (manager) => {
      await insertIfAbsent(manager, pushKeys, offered);
      return manager.findOneByOrFail(pushKeys, ONLY_ROW);
    });
    return { subject: this.subject, publicKey, privateKey };
  }
}
