import { z } from 'zod';
import { defineEvent, type EventOf } from '../event-catalog';
import { keptRule } from '../planning/rule';
import { id } from '../values';

export const progress = z.enum(['open', 'done', 'missed']);
export type Progress = z.infer<typeof progress>;

export const planningEvents = [
  defineEvent('RuleAdded', 'A standing rule was added.', { rule: keptRule }),
  defineEvent('RuleDropped', 'A standing rule was dropped.', { ruleId: id }),
  defineEvent('ItemMarked', 'An item was marked done, missed, or open again.', {
    itemId: id,
    progress,
  }),
] as const;
export type PlanningEvent = EventOf<typeof planningEvents>;
