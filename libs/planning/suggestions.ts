import { Refusal } from '#contracts/refusal';
import type { PlanChange } from '#contracts/schedule/placement';
import type { Block, WeekView } from '#contracts/schedule/week-view';
import { range } from '#collections';
import { withMoves } from '#domain/drafts/moves';
import { currentTerm, goalOf, itemOf, type Schedule } from '#domain/schedule';
import { dayBlocks } from '#domain/views/week-view';
import type { Plan } from '#planner';
import { counted } from '#rules/words/english';
import { dateOf, weekOf } from '#time/weeks';

export function checkSuggestible(schedule: Schedule, goalIds: readonly number[]): void {
  for (const goalId of goalIds) {
    const { name, mode, startDate, endDate } = goalOf(schedule, goalId);
    if (mode !== 'auto') throw new Refusal('class-not-auto', `"${name}" is placed item by item.`);
    if (endDate < startDate)
      throw new Refusal('reversed-dates', `"${name}" ends before it starts.`);
  }
}

/** These routes give a whole plan or none. */
export function refusePartialPlan(schedule: Schedule, { unfit }: Plan): void {
  const [first] = unfit;
  if (!first) return;
  const ways = first.waysOut.map(({ text }) => text).join('; or ');
  const sentences = [
    `No place for ${counted(unfit.length, 'item')}, such as "${itemOf(schedule, first.itemId).name}".`,
    first.reason,
    ways && `You could ${ways}.`,
  ];
  throw new Refusal('not-enough-time', sentences.filter(Boolean).join(' '));
}

/** The goals' weeks with the changes shown as suggestions, without empty weeks at either end. */
export function suggestedWeeks(
  schedule: Schedule,
  goalIds: readonly number[],
  changes: readonly PlanChange[],
): WeekView[] {
  const term = currentTerm(schedule);
  const planned = withMoves(schedule, changes);
  const items = changes.map(({ itemId }) => itemOf(schedule, itemId));
  const itemIds = new Set(items.map(({ id }) => id));
  const itemIdsByEvent = new Map(items.map(({ id, eventId }) => [eventId, id]));

  const withStatus = (block: Block): Block => {
    if (block.type === 'empty') return block;
    const itemId = block.type === 'task' ? itemIdsByEvent.get(block.id) : undefined;
    const isSuggested = itemId ?? block.embedded_tasks?.some(({ id }) => itemIds.has(id));
    return { ...block, id: itemId ?? block.id, status: isSuggested ? 'suggested' : 'normal' };
  };
  const goals = goalIds.map((id) => goalOf(schedule, id));
  const firstWeek = Math.min(...goals.map(({ startDate }) => weekOf(term, startDate)));
  const lastWeek = Math.max(...goals.map(({ endDate }) => weekOf(term, endDate)));
  const weeks = range(Math.max(firstWeek, 1), Math.min(lastWeek, term.weeks)).map((week) => ({
    week,
    events: range(1, 7)
      .flatMap((day) => dayBlocks(planned, term, dateOf(term, week, day)))
      .map(withStatus),
  }));

  const isUsed = ({ events }: WeekView): boolean => events.some(({ type }) => type !== 'empty');
  return weeks.slice(Math.max(0, weeks.findIndex(isUsed)), weeks.findLastIndex(isUsed) + 1);
}
