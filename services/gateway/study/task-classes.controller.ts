import { Controller, Get, Post, Put } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import {
  PlaceBatch,
  PlaceItem,
  type PlacementInput,
  placementInput,
} from '#contracts/schedule/placement';
import { AddTaskClass, GetTaskClass, ListTaskClasses } from '#contracts/schedule/task-class';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';

@Controller('task-class')
export class TaskClassesController {
  constructor(private readonly calls: Calls) {}

  @Post('add')
  @Replies(AddTaskClass.output, 'Add a task class with its items')
  add(
    @SignedIn() caller: Caller,
    @JsonBody(AddTaskClass.input) body: InputOf<typeof AddTaskClass>,
  ): Promise<OutputOf<typeof AddTaskClass>> {
    return this.calls.send(AddTaskClass, body, caller);
  }

  @Get('list')
  @Replies(ListTaskClasses.output, 'List the task classes')
  list(@SignedIn() caller: Caller): Promise<OutputOf<typeof ListTaskClasses>> {
    return this.calls.send(ListTaskClasses, {}, caller);
  }

  @Get('get')
  @Replies(GetTaskClass.output, 'Show a task class with its items')
  get(
    @SignedIn() caller: Caller,
    @QueryParams(GetTaskClass.input) query: InputOf<typeof GetTaskClass>,
  ): Promise<OutputOf<typeof GetTaskClass>> {
    return this.calls.send(GetTaskClass, query, caller);
  }

  @Post('insert-into-schedule')
  @Replies(PlaceItem.output, 'Place one item')
  place(
    @SignedIn() caller: Caller,
    @QueryParams(PlaceItem.input.pick({ task_item_id: true })) query: { task_item_id: number },
    @JsonBody(placementInput) body: PlacementInput,
  ): Promise<OutputOf<typeof PlaceItem>> {
    return this.calls.send(PlaceItem, { ...body, ...query }, caller);
  }

  @Put('apply-batch-into-schedule')
  @Replies(PlaceBatch.output, 'Place several items of a class, all or none')
  placeBatch(
    @SignedIn() caller: Caller,
    @JsonBody(PlaceBatch.input) body: InputOf<typeof PlaceBatch>,
  ): Promise<OutputOf<typeof PlaceBatch>> {
    return this.calls.send(PlaceBatch, body, caller);
  }
}
