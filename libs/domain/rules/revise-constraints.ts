import { isDeepStrictEqual } from 'node:util';
import type { InputOf, OutputOf } from '#contracts/call';
import { type KeptRule, MAX_KEPT_RULES } from '#contracts/planning/rule';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { ReviseConstraints } from '#contracts/schedule/planning';
import type { Decision } from '../decider';
import { idSeries, type Schedule, todayOf } from '../schedule';
import { hasExpired } from './expiry';
import { admitRules, refuseOnePlanRules, withRuleEdits, withRules } from './rule-book';

function ruleEvents(before: readonly KeptRule[], after: readonly KeptRule[]): ScheduleEvent[] {
  const onlyIn = (some: readonly KeptRule[], others: readonly KeptRule[]): KeptRule[] =>
    some.filter((one) => !others.some((other) => isDeepStrictEqual(one, other)));
  return [
    ...onlyIn(before, after).map(({ id }): ScheduleEvent => ({ type: 'RuleDropped', ruleId: id })),
    ...onlyIn(after, before).map((rule): ScheduleEvent => ({ type: 'RuleAdded', rule })),
  ];
}

/** Edits and adds standing rules. It moves no item. */
export function reviseConstraints(
  schedule: Schedule,
  { rules, words, ruleEdits }: InputOf<typeof ReviseConstraints>,
  now: Date,
): Decision<ScheduleEvent, OutputOf<typeof ReviseConstraints>> {
  refuseOnePlanRules(rules);
  const before = Object.values(schedule.rules);
  const edited = withRuleEdits(before, ruleEdits);
  // Pins and days off pile up over the terms, so those that are over make room.
  const isFull = edited.length + rules.length > MAX_KEPT_RULES;
  const kept = edited.filter(
    ({ rule }) => !isFull || !hasExpired(schedule, rule, todayOf(schedule, now)),
  );
  const { rules: after, ...result } = withRules(schedule, kept, {
    rules: admitRules(schedule, rules),
    words,
    nextId: idSeries(schedule, 'rule'),
  });
  return { events: ruleEvents(before, after), result };
}
