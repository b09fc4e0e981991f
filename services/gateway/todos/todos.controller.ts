import { Controller, Get, Module } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import {
  CompleteTodo,
  CreateTodo,
  DeleteTodo,
  ListTodos,
  ReopenTodo,
  RestoreTodo,
  type TodoView,
  UpdateTodo,
} from '#contracts/todos/calls';
import { Calls } from '#platform/calls/calls';
import { type Bare, NO_TODOS } from '../http/envelope';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Delete, Post, Put } from '../http/writes';

@Controller('task')
class TodosController {
  constructor(private readonly calls: Calls) {}

  @Post('create')
  @Replies(CreateTodo.output, 'Add a to-do')
  create(
    @SignedIn() caller: Caller,
    @JsonBody(CreateTodo.input) body: InputOf<typeof CreateTodo>,
  ): Promise<TodoView> {
    return this.calls.send(CreateTodo, body, caller);
  }

  @Get('get')
  @Replies(ListTodos.output.optional(), 'List the to-dos; status 10001 if there are none')
  async list(@SignedIn() caller: Caller): Promise<TodoView[] | Bare> {
    const todos = await this.calls.send(ListTodos, {}, caller);
    return todos.length > 0 ? todos : NO_TODOS;
  }

  @Put('update')
  @Replies(UpdateTodo.output, 'Edit a to-do')
  update(
    @SignedIn() caller: Caller,
    @JsonBody(UpdateTodo.input) body: InputOf<typeof UpdateTodo>,
  ): Promise<TodoView> {
    return this.calls.send(UpdateTodo, body, caller);
  }

  @Delete('delete')
  @Replies(DeleteTodo.output, 'Delete a to-do')
  delete(
    @SignedIn() caller: Caller,
    @QueryParams(DeleteTodo.input) query: InputOf<typeof DeleteTodo>,
  ): Promise<undefined> {
    return this.calls.send(DeleteTodo, query, caller);
  }

  @Put('undo-delete')
  @Replies(RestoreTodo.output, 'Bring back one of the last 20 to-dos that were deleted')
  restore(
    @SignedIn() caller: Caller,
    @JsonBody(RestoreTodo.input) body: InputOf<typeof RestoreTodo>,
  ): Promise<TodoView> {
    return this.calls.send(RestoreTodo, body, caller);
  }

  @Put('complete')
  @Replies(CompleteTodo.output, 'Complete a to-do')
  complete(
    @SignedIn() caller: Caller,
    @JsonBody(CompleteTodo.input) body: InputOf<typeof CompleteTodo>,
  ): Promise<OutputOf<typeof CompleteTodo>> {
    return this.calls.send(CompleteTodo, body, caller);
  }

  @Put('undo-complete')
  @Replies(ReopenTodo.output, 'Open a completed to-do again')
  reopen(
    @SignedIn() caller: Caller,
    @JsonBody(ReopenTodo.input) body: InputOf<typeof ReopenTodo>,
  ): Promise<OutputOf<typeof ReopenTodo>> {
    return this.calls.send(ReopenTodo, body, caller);
  }
}

@Module({ controllers: [TodosController] })
export class TodosModule {}
