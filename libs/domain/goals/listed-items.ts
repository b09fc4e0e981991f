import { Refusal } from '#contracts/refusal';
import type { EmbeddedTime, Item, ItemInput } from '#contracts/schedule/goal';
import { groupBy } from '#collections';
import { idSeries, itemsOfGoal, type Schedule } from '../schedule';

const DEFAULT_ITEM_SECTIONS = 2;

export interface ListedItem {
  item: Item;
  at: EmbeddedTime | null | undefined;
}

function checkedIds(schedule: Schedule, goalId: number, inputs: ItemInput[]): Set<number> {
  const ids = new Set<number>();
  for (const { id } of inputs) {
    if (!id) continue;
    if (schedule.items[id]?.classId !== goalId) {
      throw new Refusal('item-not-in-class', `items: item ${id} is not in this class.`);
    }
    if (ids.has(id)) throw new Refusal('invalid-input', `items: item ${id} is listed twice.`);
    ids.add(id);
  }
  return ids;
}

/** The items of a request. Each is the stored one with its id, else with its name, else a new one. */
export function listedItems(schedule: Schedule, goalId: number, inputs: ItemInput[]): ListedItem[] {
  const givenIds = checkedIds(schedule, goalId, inputs);
  const unclaimed = itemsOfGoal(schedule, goalId).filter(({ id }) => !givenIds.has(id));
  const unclaimedByName = groupBy(unclaimed, ({ name }) => name);
  const [nextItemId, nextEventId] = [idSeries(schedule, 'item'), idSeries(schedule, 'event')];

  return inputs.map((input, index) => {
    const stored = input.id
      ? schedule.items[input.id]
      : unclaimedByName.get(input.content)?.shift();
    const item = {
      ...(stored ?? { id: nextItemId(), classId: goalId, eventId: nextEventId() }),
      order: input.order ?? index + 1,
      name: input.content,
      duration: input.duration ?? stored?.duration ?? DEFAULT_ITEM_SECTIONS,
    };
    return { item, at: input.embedded_time };
  });
}
