import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { memoryKind, memoryText } from '#contracts/conversation/memory';
import { conversationId } from '#contracts/values';
import { type Importer, PortableRecords } from '#platform/user-data/transfer-records';
import { MemoryStore } from './memory-store';
import { MAX_MEMORY_ITEMS } from './reconcile';

const LATEST_INSTANT = Date.UTC(9999, 0);

const item = z.object({
  kind: memoryKind,
  text: memoryText,
  conversationId: conversationId.nullable(),
  saidAt: z.int().min(0).max(LATEST_INSTANT),
});
const records = z.object({ enabled: z.boolean(), items: z.array(item).max(MAX_MEMORY_ITEMS) });
type Records = z.infer<typeof records>;

/** Memory's part of a user's export. Vectors are left out, and made again on first use. */
@Injectable()
export class MemoryRecords extends PortableRecords<Records> {
  readonly name = 'memory';
  readonly schema = records;

  constructor(private readonly store: MemoryStore) {
    super();
  }

  async export(userId: number): Promise<Records> {
    const items = (await this.store.items(userId)).toReversed();
    return records.parse({ enabled: await this.store.isOn(userId), items });
  }

  async import({ enabled, items }: Records, { userId, keyOf }: Importer): Promise<void> {
    await this.store.switch(userId, enabled);
    await this.store.restore(
      userId,
      items.map((one) => ({
        ...one,
        conversationId: one.conversationId && keyOf(one.conversationId),
      })),
    );
  }
}
