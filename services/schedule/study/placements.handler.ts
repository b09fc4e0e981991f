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
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';
import { clearingBlock, deletingBlocks } from '../wire/blocks';
import { movingItem, placingBatch, placingItem } from '../wire/placements';

@Injectable()
export class PlacementsHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(PlaceItem)
  place(input: InputOf<typeof PlaceItem>, context: CommandContext): Promise<undefined> {
    return this.schedules.carryOut(context, (schedule) => placingItem(schedule, input));
  }

  @Answers(PlaceBatch)
  placeBatch(input: InputOf<typeof PlaceBatch>, context: CommandContext): Promise<undefined> {
    return this.schedules.carryOut(context, (schedule) => placingBatch(schedule, input));
  }

  @Answers(MoveItem)
  move(input: InputOf<typeof MoveItem>, context: CommandContext): Promise<undefined> {
    return this.schedules.carryOut(context, (schedule) => movingItem(schedule, input));
  }

  @Answers(UnplaceItem)
  unplace({ task_item_id }: OfItem, context: CommandContext): Promise<undefined> {
    return this.schedules.carryOut(context, () => [{ type: 'UnplaceItem', itemId: task_item_id }]);
  }

  @Answers(DeleteBlocks)
  deleteBlocks(entries: Deletion[], context: CommandContext): Promise<undefined> {
    return this.schedules.carryOut(context, (schedule) => deletingBlocks(schedule, entries));
  }

  @Answers(ClearBlock)
  clearBlock(
    { event_id }: InputOf<typeof ClearBlock>,
    context: CommandContext,
  ): Promise<undefined> {
    return this.schedules.carryOut(context, (schedule) => clearingBlock(schedule, event_id));
  }
}
