import { isDeepStrictEqual } from 'node:util';
import type { Rule } from '#contracts/planning/rule';
import { canBeKept } from '#domain/rules/rule-book';
import type { Schedule } from '#domain/schedule';
import { settingOf } from '#language/setting';
import { rulesIn } from '#language/wishes/read-wishes';
import type { MemoryItem } from './memory-tables';

/** The rules that an item states, and those of them that are not standing rules yet. */
export interface Offer {
  all: Rule[];
  unset: Rule[];
}

/** Read from the item's words each time, so an offer follows edits, bell times and task classes. */
export function offeredRules({ text, saidAt }: MemoryItem, schedule: Schedule): Offer {
  const all = rulesIn(text, settingOf(schedule, new Date(saidAt))).filter(canBeKept);
  const standing = Object.values(schedule.rules);
  const unset = all.filter((rule) => !standing.some((kept) => isDeepStrictEqual(kept.rule, rule)));
  return { all, unset };
}
