import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import type { Item } from '#contracts/schedule/goal';
import type { Slot } from '#contracts/schedule/time';
import { groupBy } from '#collections';
import type { Schedule } from '#domain/schedule';
import { calendarFilter, integer, selectDays } from '../positions/calendar-filter';
import { type FreePlace, freePlaces, sectionFilter } from '../positions/free-places';
import { lengthOfItem } from '../positions/tasks';
import { Window } from '../positions/window';
import { defineTool } from '../../tool';
import { allowedPlaces } from './allowed-places';
import { chosenTasks, taskChoice } from './chosen-tasks';
import { afterMoves, editDraft, type Move } from './edit-draft';

/** A day that already has a task is as bad as one this many days from the ideal. */
const LOAD_WEIGHT = 2;

/** Keeps the turns that the classes have in the list, but each class's own tasks in study order. */
function inStudyOrder(items: Item[]): Item[] {
  const byClass = groupBy(
    items.toSorted((a, b) => a.order - b.order || a.id - b.id),
    ({ classId: goalId }) => goalId,
  );
  return items.flatMap(({ classId: goalId }) => byClass.get(goalId)?.shift() ?? []);
}

/** Best first: near the given share of the open days, on a quiet day, and outside a course. */
function rank(places: FreePlace[], schedule: Schedule, share: number): FreePlace[] {
  const dates = [...new Set(places.map(({ date }) => date))];
  const loads = groupBy(Object.values(schedule.placements), ({ date }) => date);
  const ideal = Math.floor(share * dates.length);
  const costs = new Map(
    dates.map((date, index) => [
      date,
      Math.abs(index - ideal) + LOAD_WEIGHT * (loads.get(date)?.length ?? 0),
    ]),
  );
  const costOf = ({ date }: Slot): number => costs.get(date) ?? 0;
  return places.toSorted(
    (a, b) => costOf(a) - costOf(b) || Number(a.isEmbedded) - Number(b.isEmbedded),
  );
}

export const spreadEven = defineTool({
  name: 'spread_even',
  description: 'Spread tasks evenly over the filtered days.',
  effect: 'draft',
  isOnRequest: true,
  input: z.strictObject({
    ...taskChoice.shape,
    ...calendarFilter.shape,
    ...sectionFilter.shape,
    // Accepted for SmartFlow's callers. Every free place is considered, so they change nothing.
    limit: integer,
  }),
  run: async (input, context) => {
    const window = new Window(context);
    const { days } = selectDays(window, input);
    const items = inStudyOrder(chosenTasks(input, context));
    const original = context.draft.schedule;
    const lengths = [...new Set(items.map(({ id }) => lengthOfItem(original, id)))];

    let schedule = afterMoves(
      original,
      items.map(({ id }) => ({ itemId: id, to: null })),
    );
    const places = new Map<number, FreePlace[]>();
    for (const length of lengths) {
      const search = { ...input, days, length, now: context.now };
      places.set(length, await freePlaces(schedule, window, search));
    }
    const moves: Move[] = [];
    for (const [index, item] of items.entries()) {
      const { id: itemId, name } = item;
      const ranked = rank(
        places.get(lengthOfItem(original, itemId)) ?? [],
        schedule,
        (index + 0.5) / items.length,
      );
      const [to] = await allowedPlaces(context, { schedule, item, limit: 1 }, ranked);
      if (!to)
        throw new Refusal(
          'not-enough-time',
          `No place within the filters and rules is left for task ${itemId} "${name}".`,
        );
      schedule = afterMoves(schedule, [{ itemId, to }]);
      moves.push({ itemId, to });
    }
    return editDraft(context, moves);
  },
});
