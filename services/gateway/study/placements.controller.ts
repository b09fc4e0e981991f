import { Controller } from '@nestjs/common';
import type { Caller, InputOf } from '#contracts/call';
import {
  type Destination,
  destination,
  MoveItem,
  type OfItem,
  ofItem,
  PlaceBatch,
  PlaceItem,
  type PlacementInput,
  placementInput,
  UnplaceItem,
} from '#contracts/schedule/placement';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Delete, Post, Put } from '../http/writes';

@Controller('task-class')
export class PlacementsController {
  constructor(private readonly calls: Calls) {}

  @Post('insert-into-schedule')
  @Replies(PlaceItem.output, 'Place one item')
  place(
    @SignedIn() caller: Caller,
    @QueryParams(ofItem) query: OfItem,
    @JsonBody(placementInput) body: PlacementInput,
  ): Promise<undefined> {
    return this.calls.send(PlaceItem, { ...body, ...query }, caller);
  }

  @Put('apply-batch-into-schedule')
  @Replies(PlaceBatch.output, 'Place several items of a class, all or none')
  placeBatch(
    @SignedIn() caller: Caller,
    @JsonBody(PlaceBatch.input) body: InputOf<typeof PlaceBatch>,
  ): Promise<undefined> {
    return this.calls.send(PlaceBatch, body, caller);
  }

  @Put('move-item')
  @Replies(MoveItem.output, 'Move an item, or place it if it has no place yet')
  move(
    @SignedIn() caller: Caller,
    @QueryParams(ofItem.strict()) query: OfItem,
    @JsonBody(destination) body: Destination,
  ): Promise<undefined> {
    return this.calls.send(MoveItem, { ...body, ...query }, caller);
  }

  @Delete('unplace-item')
  @Replies(UnplaceItem.output, 'Take an item off the calendar')
  unplace(
    @SignedIn() caller: Caller,
    @QueryParams(UnplaceItem.input) query: OfItem,
  ): Promise<undefined> {
    return this.calls.send(UnplaceItem, query, caller);
  }
}
