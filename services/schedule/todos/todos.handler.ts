import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  CompleteTodo,
  CreateTodo,
  DeleteTodo,
  ListTodos,
  ReadTodos,
  ReopenTodo,
  RestoreTodo,
  type TodoView,
  UpdateTodo,
} from '#contracts/todos/calls';
import type { Todo, TodoEvent } from '#contracts/todos/todo';
import { type Decision, decisionOf } from '#domain/decider';
import { currentTerm } from '#domain/schedule';
import {
  addTodo,
  changeTodo,
  completeTodo,
  deleteTodo,
  reopenTodo,
  restoreTodo,
} from '#domain/todos/change-todos';
import { todoAsWork } from '#domain/todos/todo-as-work';
import type { TodoList } from '#domain/todos/todo-list';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';
import { newTodoOf, todoChangesOf, todoView } from '../wire/todos';
import { TodoLists } from './todo-lists';

type Save = (list: TodoList, now: Date) => Decision<TodoEvent, Todo>;

@Injectable()
export class TodosHandler {
  constructor(
    private readonly lists: TodoLists,
    private readonly schedules: Schedules,
  ) {}

  @Answers(CreateTodo)
  create(input: InputOf<typeof CreateTodo>, context: CommandContext): Promise<TodoView> {
    return this.save(context, (list, now) => addTodo(list, newTodoOf(input), now), input.minutes);
  }

  @Answers(UpdateTodo)
  update(input: InputOf<typeof UpdateTodo>, context: CommandContext): Promise<TodoView> {
    const change: Save = (list, now) => changeTodo(list, input.task_id, todoChangesOf(input), now);
    return this.save(context, change, input.minutes);
  }

  @Answers(DeleteTodo)
  delete({ task_id }: InputOf<typeof DeleteTodo>, context: CommandContext): Promise<undefined> {
    return this.lists.execute(context, (list) => deleteTodo(list, task_id));
  }

  @Answers(RestoreTodo)
  restore({ task_id }: InputOf<typeof RestoreTodo>, context: CommandContext): Promise<TodoView> {
    return this.save(context, (list) => restoreTodo(list, task_id));
  }

  @Answers(CompleteTodo)
  async complete(
    { task_id }: InputOf<typeof CompleteTodo>,
    context: CommandContext,
  ): Promise<OutputOf<typeof CompleteTodo>> {
    const { wasCompleted } = await this.lists.execute(context, (list, { now }) =>
      completeTodo(list, task_id, now),
    );
    return { task_id, is_completed: true, already_completed: wasCompleted, status: 'completed' };
  }

  @Answers(ReopenTodo)
  async reopen(
    { task_id }: InputOf<typeof ReopenTodo>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ReopenTodo>> {
    await this.lists.execute(context, (list) => reopenTodo(list, task_id));
    return { task_id, is_completed: false, status: 'uncompleted' };
  }

  @Answers(ListTodos)
  async list(input: object, context: CommandContext): Promise<TodoView[]> {
    const { todos, timeZone } = await this.read(input, context);
    return todos.map((todo) => todoView(todo, context.userId, timeZone));
  }

  @Answers(ReadTodos)
  async read(_input: object, context: CommandContext): Promise<OutputOf<typeof ReadTodos>> {
    return { todos: await this.lists.of(context), timeZone: await this.timeZoneOf(context) };
  }

  private async save(context: CommandContext, save: Save, minutes?: number): Promise<TodoView> {
    if (minutes) return this.asWork(context, save, minutes);
    const todo = await this.lists.execute(context, (list, { now }) => save(list, now));
    return todoView(todo, context.userId, await this.timeZoneOf(context));
  }

  /** The assignment is stored first, so that a crash between the two streams loses nothing. */
  private async asWork(context: CommandContext, save: Save, minutes: number): Promise<TodoView> {
    const { state: list } = await this.lists.streams.load(context.userId);
    const view = await this.schedules.execute(context, (schedule, { now }) => {
      const todo = save(list, now).result;
      const { events, result } = todoAsWork(schedule, todo, minutes, now);
      const shown = todoView(todo, context.userId, currentTerm(schedule).timeZone);
      return { events, result: { ...shown, task_class_id: result } };
    });
    await this.lists.execute(context, (present, { now }) => {
      const { events, result } = save(present, now);
      return decisionOf<TodoEvent>([...events, { type: 'TodoRemoved', todoId: result.id }]);
    });
    return view;
  }

  private async timeZoneOf(context: CommandContext): Promise<string> {
    return currentTerm(await this.schedules.of(context)).timeZone;
  }
}
