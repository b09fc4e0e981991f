import type { Rule, RuleOf } from '#contracts/planning/rule';
import { kindOf } from '#planner/rules/kinds';
import { runMask } from '#planner/sections';
import { covers } from '#planner/task';
import type { Schedule } from '../schedule';
import { lengthOf } from '../time/grid';
import { gridOf } from './describe-rule';

/** By day of the current term, the sections that a rule about time leaves open. */
export function openTimeOf(schedule: Schedule, rule: Rule): Uint16Array | undefined {
  const grid = gridOf(schedule);
  return kindOf(rule)
    .closedTime?.(rule, grid)
    .map((closed) => ~closed & grid.sections);
}

/** The items that a pin holds in time that another rule closes to them. */
export function itemsPinnedAgainst(schedule: Schedule, pin: RuleOf<'pin'>, rule: Rule): number[] {
  const grid = gridOf(schedule);
  const closed = kindOf(rule).closedTime?.(rule, grid);
  return (pin.held ?? []).flatMap(({ task_id: id, date, start_section }) => {
    const [item, placement] = [schedule.items[id], schedule.placements[id]];
    if (!item || !covers(pin, id, item.classId) || !covers(rule, id, item.classId)) return [];
    const sections = runMask(start_section - 1, placement ? lengthOf(placement) : item.duration);
    return sections & (closed?.[grid.dayOn(date)] ?? 0) ? [id] : [];
  });
}
