import type { Rule } from '#contracts/planning/rule';
import type { Schedule } from '#domain/schedule';
import type { MemoryItem } from './memory-tables';

export function offeredRules(
  _item: MemoryItem,
  _schedule: Schedule,
  _now: Date,
): { all: Rule[]; unset: Rule[] } {
  return { all: [], unset: [] };
}
