import { groupBy } from '#collections';
import type { Item } from '#contracts/schedule/goal';
import type { Slot } from '#contracts/schedule/time';
import { sectionCountOf } from '#time/slots';
import { defineTool } from '../../tool';
import { chosenTasks, taskChoice } from './chosen-tasks';
import { editDraft, presentSlot } from './edit-draft';
import { lacksLeaveToReorder, reorderingQuestion } from './reordering';

interface Seat {
  item: Item;
  slot: Slot;
}

const idsOf = (items: Item[]): number[] => items.map(({ id }) => id);

const inTimeOrder = (seats: Seat[]): Seat[] =>
  seats.toSorted(
    ({ slot: a }, { slot: b }) => a.date.localeCompare(b.date) || a.startSection - b.startSection,
  );

function switchesIn(seats: Seat[]): number {
  const goalIds = inTimeOrder(seats).map(({ item }) => item.classId);
  return goalIds.filter((goalId, index) => index > 0 && goalId !== goalIds[index - 1]).length;
}

/** Deals the tasks back into their own places, largest class first. */
function grouped(seats: Seat[]): Seat[] {
  const unused = groupBy(
    inTimeOrder(seats).map(({ slot }) => slot),
    sectionCountOf,
  );
  return [...groupBy(seats, ({ item }) => item.classId).values()]
    .sort((a, b) => b.length - a.length)
    .flat()
    .map(({ item, slot }) => ({ item, slot: unused.get(sectionCountOf(slot))?.shift() ?? slot }));
}

export const minContextSwitch = defineTool({
  name: 'min_context_switch',
  description: 'Reorder tasks among their places so that each class runs in one stretch.',
  effect: 'draft',
  isOnRequest: true,
  input: taskChoice,
  needsAccept: (input, context) => lacksLeaveToReorder(idsOf(chosenTasks(input, context)), context),
  question: (input, context) => reorderingQuestion(idsOf(chosenTasks(input, context)), context),
  run: async (input, context) => {
    const before = chosenTasks(input, context).map((item) => ({
      item,
      slot: presentSlot(context, item.id),
    }));
    const after = grouped(before);
    const leave = { kind: 'any_order' as const, task_ids: before.map(({ item }) => item.id) };
    const { result, events } = await editDraft(
      context,
      after.map(({ item, slot }) => ({ itemId: item.id, to: slot })),
      [leave],
    );
    return {
      result: `Changes of class: ${switchesIn(before)} before, ${switchesIn(after)} now.\n${result}`,
      events,
    };
  },
});
