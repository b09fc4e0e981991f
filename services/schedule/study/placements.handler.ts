import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf } from '#contracts/call';
import {
  ClearBlock,
  DeleteBlocks,
  type Deletion,
  MoveItem,
  type OfItem,
  PlaceBatch,
  PlaceItem,
  UnplaceItem,
} from '#contracts/schedule/placement';
import { happen } from '#domain/decider';
import { clearBlock, deleteBlocks } from '#domain/placements/delete-blocks';
import { moveItem, placeBatch, placeItem } from '#domain/placements/place-items';
import { unplaceItem } from '#domain/placements/unplace-items';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';

@Injectable()
export class PlacementsHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(PlaceItem)
  place(input: InputOf<typeof PlaceItem>, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => placeItem(schedule, input));
  }

  @Answers(PlaceBatch)
  placeBatch(input: InputOf<typeof PlaceBatch>, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => placeBatch(schedule, input));
  }

  @Answers(MoveItem)
  move(input: InputOf<typeof MoveItem>, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => moveItem(schedule, input));
  }

  @Answers(UnplaceItem)
  unplace({ task_item_id }: OfItem, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) =>
      happen(unplaceItem(schedule, { type: 'UnplaceItem', itemId: task_item_id })),
    );
  }

  @Answers(DeleteBlocks)
  deleteBlocks(entries: Deletion[], context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => deleteBlocks(schedule, entries));
  }

  @Answers(ClearBlock)
  clearBlock(
    { event_id }: InputOf<typeof ClearBlock>,
    context: CommandContext,
  ): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => clearBlock(schedule, event_id));
  }
}
