import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import type { OfItem } from '#contracts/schedule/placement';
import {
  AddGoal,
  AddGoals,
  DeleteItem,
  DeleteGoal,
  GetGoal,
  ListGoals,
  type OfGoal,
  ofGoal,
  type GoalInput,
  goalInput,
  type GoalUpdate,
  goalUpdate,
  ReadList,
  UpdateGoal,
} from '#contracts/schedule/goal-calls';
import { noOutput } from '#contracts/values';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Delete, Post, Put } from '../http/writes';

@Controller('task-class')
export class GoalsController {
  constructor(private readonly calls: Calls) {}

  @Post('add')
  @Replies(AddGoal.output, 'Add chapters, an assignment, a habit or an exam')
  add(
    @SignedIn() caller: Caller,
    @JsonBody(goalInput) body: GoalInput,
  ): Promise<OutputOf<typeof AddGoal>> {
    return this.calls.send(AddGoal, body, caller);
  }

  @Post('add-batch')
  @Replies(AddGoals.output, 'Add several task classes, all or none')
  addList(
    @SignedIn() caller: Caller,
    @JsonBody(AddGoals.input) body: InputOf<typeof AddGoals>,
  ): Promise<OutputOf<typeof AddGoals>> {
    return this.calls.send(AddGoals, body, caller);
  }

  @Post('read-list')
  @Replies(ReadList.output, 'Read a pasted list of topics or of deadlines')
  readList(
    @SignedIn() caller: Caller,
    @JsonBody(ReadList.input) body: InputOf<typeof ReadList>,
  ): Promise<OutputOf<typeof ReadList>> {
    return this.calls.send(ReadList, body, caller);
  }

  @Get('list')
  @Replies(ListGoals.output, 'List the task classes')
  list(@SignedIn() caller: Caller): Promise<OutputOf<typeof ListGoals>> {
    return this.calls.send(ListGoals, {}, caller);
  }

  @Get('get')
  @Replies(GetGoal.output, 'Show a task class with its items')
  get(
    @SignedIn() caller: Caller,
    @QueryParams(ofGoal) query: OfGoal,
  ): Promise<OutputOf<typeof GetGoal>> {
    return this.calls.send(GetGoal, query, caller);
  }

  @Put('update')
  @Replies(noOutput, 'Change a task class; the items that stay keep their places and progress')
  async update(
    @SignedIn() caller: Caller,
    @QueryParams(ofGoal) query: OfGoal,
    @JsonBody(goalUpdate) body: GoalUpdate,
  ): Promise<void> {
    await this.calls.send(UpdateGoal, { ...body, ...query }, caller);
  }

  @Delete('delete-class')
  @Replies(DeleteGoal.output, 'Delete a task class with its items')
  delete(@SignedIn() caller: Caller, @QueryParams(ofGoal) query: OfGoal): Promise<undefined> {
    return this.calls.send(DeleteGoal, query, caller);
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
