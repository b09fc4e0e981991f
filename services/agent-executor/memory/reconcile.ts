import type { MemoryKind } from '#contracts/conversation/memory';
import { contradicts, isSameWording } from './contradiction';
import type { MemoryItem } from './memory-tables';

export const MAX_MEMORY_ITEMS = 500;

export interface Finding {
  kind: MemoryKind;
  text: string;
  /** Items that the model found it to contradict. */
  replaces: number[];
}

/** The items that must go for a finding to be kept, or `undefined` if it is not to be kept. */
export function displacedBy(
  { text, replaces }: Finding,
  saidAt: number,
  items: MemoryItem[],
): MemoryItem[] | undefined {
  if (items.some((item) => isSameWording(item.text, text))) return undefined;

  const contradicted = items.filter(
    (item) => replaces.includes(item.id) || contradicts(text, item.text),
  );
  // Jobs can finish out of order. What was said last holds.
  if (contradicted.some((item) => item.saidAt > saidAt)) return undefined;
  if (contradicted.length > 0 || items.length < MAX_MEMORY_ITEMS) return contradicted;

  const learnt = items.filter(({ conversationId }) => conversationId !== null);
  const [oldest] = learnt.sort((a, b) => a.saidAt - b.saidAt);
  return oldest && [oldest];
}
