import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { sectionCountOf } from '#time/slots';
import { defineTool } from '../../tool';
import { editDraft, moveTo, placeAt, presentSlot } from './edit-draft';

const MAX_MOVES_PER_BATCH = 100;

const oneMove = z.strictObject({ task_id: z.int(), new_day: z.int(), new_slot_start: z.int() });

export const place = defineTool({
  name: 'place',
  description: 'Put a pending task at a given place.',
  effect: 'draft',
  isOnRequest: true,
  input: z.strictObject({ task_id: z.int(), day: z.int(), slot_start: z.int() }),
  run: ({ task_id, day, slot_start }, context) => {
    const { schedule } = context.draft;
    if (schedule.placements[task_id])
      throw new Refusal('already-placed', `Task ${task_id} is placed already; use move.`);
    return editDraft(context, [placeAt(context, task_id, day, slot_start)]);
  },
});

export const move = defineTool({
  name: 'move',
  description: 'Move one task to a given place.',
  effect: 'draft',
  isOnRequest: true,
  input: oneMove,
  run: ({ task_id, new_day, new_slot_start }, context) =>
    editDraft(context, [moveTo(context, task_id, new_day, new_slot_start)]),
});

export const batchMove = defineTool({
  name: 'batch_move',
  description: 'Several moves, all or none.',
  effect: 'draft',
  isOnRequest: true,
  input: z.strictObject({ moves: z.array(oneMove).min(1).max(MAX_MOVES_PER_BATCH) }),
  run: ({ moves }, context) =>
    editDraft(
      context,
      moves.map(({ task_id, new_day, new_slot_start }) =>
        moveTo(context, task_id, new_day, new_slot_start),
      ),
    ),
});

export const swap = defineTool({
  name: 'swap',
  description: 'Swap two tasks.',
  effect: 'draft',
  isOnRequest: true,
  input: z.strictObject({ task_a: z.int(), task_b: z.int() }),
  run: ({ task_a, task_b }, context) => {
    if (task_a === task_b)
      throw new Refusal('invalid-input', 'task_a and task_b are the same task.');
    const [slotA, slotB] = [presentSlot(context, task_a), presentSlot(context, task_b)];
    if (sectionCountOf(slotA) !== sectionCountOf(slotB)) {
      throw new Refusal(
        'invalid-input',
        `The tasks differ in length: ${sectionCountOf(slotA)} and ${sectionCountOf(slotB)} sections.`,
      );
    }
    return editDraft(context, [
      { itemId: task_a, to: slotB },
      { itemId: task_b, to: slotA },
    ]);
  },
});

export const unplace = defineTool({
  name: 'unplace',
  description: 'Take a task off the plan.',
  effect: 'draft',
  isOnRequest: true,
  input: z.strictObject({ task_id: z.int() }),
  run: ({ task_id }, context) => {
    presentSlot(context, task_id);
    return editDraft(context, [{ itemId: task_id, to: null }]);
  },
});
