import { Injectable } from '@nestjs/common';
import { excerpt } from '#llm/text';
import { MemoryStore } from './memory-store';
import type { MemoryItem } from './memory-tables';
import { MemoryVectors } from './memory-vectors';
import { byPurpose, byWords, fused } from './relevance';

const MAX_RELEVANT_ITEMS = 5;
/** What a long message asks for is at its start or its end. */
const MAX_QUERY_LENGTH = 400;

const ACKNOWLEDGEMENT =
  /^(?:好的?|行|嗯|可以|确认|确定|取消|谢谢|收到|ok(?:ay)?|yes|no|sure|thanks?|thank you|accept|reject|[\p{P}\s])+$/iu;

@Injectable()
export class MemoryRetrieval {
  constructor(
    private readonly store: MemoryStore,
    private readonly vectors: MemoryVectors,
  ) {}

  /** Most relevant first. Nothing while the user has memory turned off. */
  async relevantTo(
    text: string,
    userId: number,
    limit = MAX_RELEVANT_ITEMS,
  ): Promise<MemoryItem[]> {
    const query = excerpt(text, MAX_QUERY_LENGTH, () => ' ');
    if (ACKNOWLEDGEMENT.test(query)) return [];
    const items = await this.store.items(userId);
    if (items.length === 0 || !(await this.store.isOn(userId))) return [];

    const nearest = await this.vectors.nearest(query, items);
    return fused([byWords(query, items), nearest, byPurpose(query, items)]).slice(0, limit);
  }
}
