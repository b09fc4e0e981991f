import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { MAX_ITEMS_PER_GOAL, strategy } from '#contracts/schedule/goal';
import { AddGoal, DeleteGoal, type ItemInput, UpdateGoal } from '#contracts/schedule/goal-calls';
import { localDate, name } from '#contracts/values';
import { range } from '#collections';
import { currentTerm, itemsOfGoal, goalOf } from '#domain/schedule';
import { goalView } from '#domain/goals/goal-views';
import { localDateAt } from '#time/dates';
import { defineTool } from '../tool';
import { savedChange } from './saved-change';

const USUAL_SECTIONS = 2;

const classFields = z.strictObject({
  name,
  start_date: localDate.optional(),
  end_date: localDate,
  items: z.array(name).max(MAX_ITEMS_PER_GOAL).optional(),
  parts: z.int().min(1).max(MAX_ITEMS_PER_GOAL).optional().describe('instead of items'),
  duration: z.int().min(1).optional().describe('sections per item'),
  strategy: strategy.optional(),
});

const classChange = classFields
  .partial()
  .extend({ task_class_id: z.int(), delete: z.boolean().optional() });
type ClassChange = z.infer<typeof classChange>;

function itemNames(
  { items, parts }: Partial<z.infer<typeof classFields>>,
  className: string,
): string[] | undefined {
  if (items?.length) return items;
  return parts ? range(1, parts).map((part) => `${className} ${part}`) : undefined;
}

export const createGoal = defineTool({
  name: 'create_task_class',
  description: 'Add something to study, in pieces. Then plan it.',
  effect: 'write',
  input: classFields,
  run: async (input, { calls, caller, saved, conversation, now }) => {
    const names = itemNames(input, input.name);
    if (!names) throw new Refusal('missing-value', 'Give items, or a number of parts.');
    const { duration = USUAL_SECTIONS, end_date } = input;
    const start_date = input.start_date ?? localDateAt(now, currentTerm(saved).timeZone);
    const config = { total_slots: names.length * duration, strategy: input.strategy ?? 'steady' };
    const items = names.map((content) => ({ content, duration }));

    const { id, item_ids } = await calls.send(
      AddGoal,
      { name: input.name, start_date, end_date, mode: 'auto', config, items },
      caller,
    );
    const summary = `Added "${input.name}" with ${items.length} items, ${start_date} to ${end_date}.`;
    const hasChosenClasses = conversation.goalIds.length > 0;
    return {
      ...savedChange(summary, { task_class_id: id, task_ids: item_ids }),
      events: hasChosenClasses
        ? [{ type: 'ClassesChosen', classIds: [...conversation.goalIds, id] }]
        : [],
    };
  },
});

const canRemoveItems = (change: ClassChange): boolean =>
  Boolean(change.delete) || (change.items ?? change.parts) !== undefined;

export const updateGoal = defineTool({
  name: 'update_task_class',
  description: 'Change or delete a task class. items replaces the list.',
  effect: 'destructive',
  effectOf: (change) => (canRemoveItems(change) ? 'destructive' : 'write'),
  input: classChange,
  question: (change, { saved }) => {
    const { id, name: className } = goalOf(saved, change.task_class_id);
    const present = itemsOfGoal(saved, id).map((item) => item.name);
    const kept = change.delete ? [] : (itemNames(change, change.name ?? className) ?? present);
    return {
      title: `${change.delete ? 'Delete' : 'Change'} "${className}"?`,
      summary: `${present.filter((item) => !kept.includes(item)).length} of its ${present.length} items are removed; it then has ${kept.length}.`,
    };
  },
  run: async (change, { calls, caller, saved, now }) => {
    const { task_class_id } = change;
    if (change.delete) {
      const deleted = goalOf(saved, task_class_id);
      await calls.send(DeleteGoal, { task_class_id }, caller);
      return savedChange(`Deleted "${deleted.name}".`);
    }
    const present = goalView(saved, task_class_id, now);
    const {
      name: className = present.name,
      start_date = present.start_date,
      end_date = present.end_date,
    } = change;
    const listed: ItemInput[] =
      itemNames(change, className)?.map((content) => ({ content })) ??
      present.items.map(({ id, content }) => ({ id, content }));
    const items = listed.map((item) => ({ ...item, duration: change.duration }));
    const config = { ...present.config, strategy: change.strategy ?? present.config.strategy };

    const { item_ids } = await calls.send(
      UpdateGoal,
      { ...present, task_class_id, name: className, start_date, end_date, config, items },
      caller,
    );
    return savedChange(
      `"${className}" now has ${items.length} items, ${start_date} to ${end_date}.`,
      { task_ids: item_ids },
    );
  },
});
