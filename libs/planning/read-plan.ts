import type { PlanChange } from '#contracts/schedule/placement';
import type { Slot } from '#contracts/schedule/time';
import type { Schedule } from '#domain/schedule';
import { slotOfSpan } from '#domain/time/bells';
import { isSameSlot, slotOf } from '#time/slots';
import type { Plan, ProblemItem } from '#planner';
import type { Span } from '#time/span';
import type { FramedProblem } from './problem-of';

/** An item in sections follows the bells from then on; one in minutes keeps to the clock. */
function slotFor(schedule: Schedule, { length }: ProblemItem, span: Span): Slot {
  const { times, ...sections } = slotOfSpan(schedule, span);
  return 'sections' in length ? sections : { ...sections, times };
}

/** What a plan changes in the schedule that its problem was made from. */
export function changesOf(
  schedule: Schedule,
  { problem }: FramedProblem,
  plan: Plan,
): PlanChange[] {
  const spans = new Map(plan.places.map(({ itemId, span }) => [itemId, span]));
  return problem.goals
    .flatMap(({ items }) => items)
    .flatMap((item) => {
      const [{ id: itemId, at }, span] = [item, spans.get(item.id)];
      // This also leaves a missed item that finds no new place at its old one, as the record of what was missed.
      if (span?.start === at?.start && span?.end === at?.end) return [];
      const [from, to] = [schedule.placements[itemId], span ? slotFor(schedule, item, span) : null];
      return isSameSlot(from, to) ? [] : [{ itemId, from: from ? slotOf(from) : null, to }];
    });
}
