import { isDeepStrictEqual } from 'node:util';
import { type KeptRule, MAX_KEPT_RULES, type Rule, type RuleEdit } from '#contracts/planning/rule';
import { Refusal } from '#contracts/refusal';
import { hasClockTimes } from '#rules/calendar';
import { kindOf } from '#rules/kinds';
import { checkRuleIds } from '#rules/scope';
import type { Schedule } from '../schedule';
import { contradict, remainderOf } from './contradiction';
import { isForEverything, itemsUnder } from './rule-scopes';
import { describeRule } from './rule-views';

/** A list of kept rules after a change. */
export interface Revision {
  rules: KeptRule[];
  added: KeptRule[];
  /** The rules that gave way, wholly or in part, as they were. */
  replaced: KeptRule[];
}

function refuseContradictions(schedule: Schedule, rules: readonly Rule[]): void {
  const pairs = rules.flatMap((rule, index) =>
    rules
      .slice(0, index)
      .filter((earlier) => contradict(schedule, earlier, rule))
      .map(
        (earlier) =>
          `"${describeRule(schedule, earlier)}" contradicts "${describeRule(schedule, rule)}"`,
      ),
  );
  if (pairs.length === 0) return;
  throw new Refusal(
    'rules-contradict',
    `${pairs.join('; ')}: together they leave no time. Drop one, narrow it to other goals, or make it soft.`,
  );
}

function refuseBoundlessAvoid(rule: Rule, index: number): void {
  if (rule.kind !== 'avoid' || !isForEverything(rule)) return;
  if (rule.days_of_week ?? rule.sections ?? rule.weeks ?? rule.dates) return;
  if (hasClockTimes(rule)) return;
  throw new Refusal(
    'invalid-input',
    `rules.${index}: give days_of_week, weeks, dates, sections, start_time or end_time.`,
  );
}

function refuseEmptyTime(rule: Rule, index: number): void {
  if (!('start_time' in rule) || rule.start_time === '00:00') return;
  if (rule.start_time === undefined || rule.start_time !== rule.end_time) return;
  throw new Refusal(
    'invalid-input',
    `rules.${index}.end_time: give another time than start_time.`,
  ).because({ code: 'ends-before-start' });
}

function withPositionsHeld(schedule: Schedule, rule: Rule): Rule {
  if (rule.kind !== 'pin' || rule.held) return rule;
  const held = itemsUnder(schedule, rule).flatMap((id) => {
    const slot = schedule.placements[id];
    if (!slot) return [];
    const byClock = slot.times && { start_time: slot.times.start };
    return [{ task_id: id, date: slot.date, start_section: slot.startSection, ...byClock }];
  });
  return { ...rule, held };
}

/** Checks the rules of one request, and ties each pin to where its items are now. */
export function admitRules(schedule: Schedule, rules: readonly Rule[]): Rule[] {
  checkRuleIds(rules, {
    goal: (id) => id in schedule.goals,
    item: (id) => id in schedule.items,
  });
  rules.forEach(refuseBoundlessAvoid);
  rules.forEach(refuseEmptyTime);
  refuseContradictions(schedule, rules);
  return rules.map((rule) => withPositionsHeld(schedule, rule));
}

export const canBeKept = (rule: Rule): boolean => !kindOf(rule).isForOnePlan;

export function refuseOnePlanRules(rules: readonly Rule[]): void {
  if (rules.every(canBeKept)) return;
  throw new Refusal('invalid-input', 'rules: same_week holds for one re-plan and cannot be kept.');
}

export function withRuleEdits(kept: readonly KeptRule[], edits: readonly RuleEdit[]): KeptRule[] {
  refuseOnePlanRules(edits.flatMap(({ rule }) => rule ?? []));
  const unknown = edits.find((edit) => !kept.some(({ id }) => id === edit.id));
  if (unknown) throw new Refusal('not-found', `There is no rule ${unknown.id}.`);
  return kept.flatMap((one) => {
    const edit = edits.findLast(({ id }) => id === one.id);
    if (!edit) return [one];
    return edit.rule ? [{ ...one, rule: edit.rule }] : [];
  });
}

/** What remains of kept rules once later ones have had their way. */
function yieldingTo(
  schedule: Schedule,
  kept: readonly KeptRule[],
  later: readonly Rule[],
): Omit<Revision, 'added'> {
  const rules: KeptRule[] = [];
  const replaced: KeptRule[] = [];
  for (const one of kept) {
    const rest = later.reduce<Rule | null>(
      (rule, next) => rule && remainderOf(schedule, rule, next),
      one.rule,
    );
    if (rest) rules.push({ ...one, rule: rest });
    if (!isDeepStrictEqual(rest, one.rule)) replaced.push(one);
  }
  return { rules, replaced };
}

/** A pin lets go of the items that it excepts, and one that holds none is gone. */
function withoutReleased(kept: KeptRule): KeptRule[] {
  const { rule } = kept;
  if (rule.kind !== 'pin' || !rule.held || !rule.except_task_ids) return [kept];
  const held = rule.held.filter(({ task_id }) => !rule.except_task_ids?.includes(task_id));
  return held.length > 0 ? [{ ...kept, rule: { ...rule, held } }] : [];
}

/** Adds admitted rules. One that is there already keeps its id and its words. */
export function withRules(
  schedule: Schedule,
  kept: readonly KeptRule[],
  { rules, words, nextId }: { rules: readonly Rule[]; words: string; nextId: () => number },
): Revision {
  const isRepeated = (rule: Rule, among: readonly Rule[]): boolean =>
    among.some((other) => isDeepStrictEqual(other, rule));
  const known = kept.map(({ rule }) => rule);
  const added = rules
    .filter((rule, index) => !isRepeated(rule, [...known, ...rules.slice(0, index)]))
    .map((rule) => ({ id: nextId(), rule, words }));
  const restated = kept.filter(({ rule }) => isRepeated(rule, rules));
  const rest = yieldingTo(
    schedule,
    kept.filter((one) => !restated.includes(one)),
    rules,
  );

  const all = [...restated, ...rest.rules, ...added]
    .flatMap(withoutReleased)
    .sort((a, b) => a.id - b.id);
  if (all.length > MAX_KEPT_RULES) {
    throw new Refusal(
      'limit-exceeded',
      `At most ${MAX_KEPT_RULES} rules are kept. Drop some first.`,
    ).because({ code: 'too-many', values: { max: MAX_KEPT_RULES } });
  }
  return { rules: all, added, replaced: rest.replaced };
}
