import { Controller, Delete, Get, Post, Put } from '@nestjs/common';
import type { Caller, OutputOf } from '#contracts/call';
import type { OfItem } from '#contracts/schedule/placement';
import {
  AddTaskClass,
  DeleteItem,
  DeleteTaskClass,
  GetTaskClass,
  ListTaskClasses,
  type OfClass,
  ofClass,
  type TaskClassInput,
  taskClassInput,
  UpdateTaskClass,
} from '#contracts/schedule/task-class';
import { noOutput } from '#contracts/values';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';

@Controller('task-class')
export class TaskClassesController {
  constructor(private readonly calls: Calls) {}

  @Post('add')
  @Replies(AddTaskClass.output, 'Add a task class with its items')
  add(
    @SignedIn() caller: Caller,
    @JsonBody(taskClassInput) body: TaskClassInput,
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
    @QueryParams(ofClass) query: OfClass,
  ): Promise<OutputOf<typeof GetTaskClass>> {
    return this.calls.send(GetTaskClass, query, caller);
  }

  @Put('update')
  @Replies(noOutput, 'Replace a task class; the items that stay keep their ids and places')
  async update(
    @SignedIn() caller: Caller,
    @QueryParams(ofClass) query: OfClass,
    @JsonBody(taskClassInput) body: TaskClassInput,
  ): Promise<void> {
    await this.calls.send(UpdateTaskClass, { ...body, ...query }, caller);
  }

  @Delete('delete-class')
  @Replies(DeleteTaskClass.output, 'Delete a task class with its items')
  delete(@SignedIn() caller: Caller, @QueryParams(ofClass) query: OfClass): Promise<undefined> {
    return this.calls.send(DeleteTaskClass, query, caller);
  }

  @Delete('delete-item')
  @Replies(DeleteItem.output, 'Delete an item')
  deleteItem(
    @SignedIn() caller: Caller,
    @QueryParams(DeleteItem.input) query: OfItem,
  ): Promise<undefined> {
    return this.calls.send(DeleteItem, query, caller);
  }
}
