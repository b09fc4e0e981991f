import type { Misfit, Plan, ProblemChange, WayOut } from '#contracts/planning/problem';
import type { ReplanRequest } from '#contracts/planning/replan-request';
import { MAX_RULE_WORDS, type Rule } from '#contracts/planning/rule';
import type { UnfitItem } from '#contracts/planning/unfit';
import type { PlanChange } from '#contracts/schedule/placement';
import type { GoalEdit } from '#contracts/schedule/planning';
import { itemOf, type Schedule, goalOf } from '#domain/schedule';
import { isSameSlot, slotOf } from '#domain/time/grid';
import { sectionsOfBlock } from './binding-rules';
import { type FramedProblem, slotAt } from './problem-of';

/** What a plan changes in the schedule that its problem was made from. */
export function changesOf(
  schedule: Schedule,
  { problem }: FramedProblem,
  plan: Plan,
): PlanChange[] {
  const items = problem.classes.flatMap((goal) => goal.items);
  // A missed item that finds no new place keeps its old one, as the record of what was missed.
  const hadPlace = new Set(items.filter(({ at }) => at).map(({ id }) => id));
  const targets = [
    ...plan.placements.map((at) => ({
      itemId: at.task_id,
      to: slotAt(schedule, itemOf(schedule, at.task_id), at),
    })),
    ...plan.unplaced
      .filter(({ task_id }) => hadPlace.has(task_id))
      .map(({ task_id }) => ({ itemId: task_id, to: null })),
  ];
  return targets.flatMap(({ itemId, to }) => {
    const from = schedule.placements[itemId];
    return isSameSlot(from, to) ? [] : [{ itemId, from: from ? slotOf(from) : null, to }];
  });
}

/** A class's excluded slots are stated as an `avoid` rule; this reads a looser one back. */
function slotsLeftBy(schedule: Schedule, goalId: number, looser: Rule | null): GoalEdit {
  const opened =
    looser?.kind === 'avoid' && looser.except_times?.flatMap(({ sections = [] }) => sections);
  const isStillExcluded = (block: number): boolean =>
    Array.isArray(opened) && !sectionsOfBlock(block).some((section) => opened.includes(section));
  const { excludedBlocks } = goalOf(schedule, goalId);
  return { task_class_id: goalId, excluded_slots: excludedBlocks.filter(isStillExcluded) };
}

/** The request that makes the same plan again, with a way out taken. */
function requestFor(
  { text, changes }: WayOut,
  schedule: Schedule,
  framed: FramedProblem,
  { task_class_ids, allow_unplace, catch_up }: ReplanRequest,
): ReplanRequest {
  const isReplaced = (index: number): boolean =>
    changes.some((change) => change.kind === 'replace_rule' && change.index === index);
  const rules = framed.rules
    .filter(({ source }, index) => source.from === 'request' && !isReplaced(index))
    .map(({ rule }) => rule);
  const ruleEdits: NonNullable<ReplanRequest['edit_rules']> = [];
  const goalEdits: GoalEdit[] = [];

  const translate = (change: ProblemChange): void => {
    if (change.kind === 'add_rule') rules.push(change.rule);
    else if (change.kind === 'change_class') {
      const { task_class_id, end_date, allow_embed } = change;
      goalEdits.push({ task_class_id, end_date, allow_filler_course: allow_embed });
    } else {
      const source = framed.rules[change.index]?.source;
      if (source?.from === 'class')
        goalEdits.push(slotsLeftBy(schedule, source.goalId, change.rule));
      else if (source && 'id' in source)
        ruleEdits.push({ id: source.id, scope: source.from, rule: change.rule });
    }
  };
  changes.forEach(translate);
  return {
    rules,
    words: text.slice(0, MAX_RULE_WORDS),
    task_class_ids,
    allow_unplace,
    catch_up,
    edit_rules: ruleEdits,
    edit_classes: goalEdits,
  };
}

export function unfitItemsOf(
  schedule: Schedule,
  framed: FramedProblem,
  plan: Plan,
  request: ReplanRequest,
): UnfitItem[] {
  const viewOf = ({ task_id, ways_out, ...finding }: Misfit, stays: boolean): UnfitItem => ({
    task_item_id: task_id,
    name: itemOf(schedule, task_id).name,
    stays,
    ...finding,
    ways_out: ways_out.map((wayOut) => ({
      text: wayOut.text,
      gain: wayOut.gain,
      request: requestFor(wayOut, schedule, framed, request),
    })),
  });
  return [
    ...plan.stuck.map((misfit) => viewOf(misfit, true)),
    ...plan.unplaced.map((misfit) => viewOf(misfit, false)),
  ];
}
