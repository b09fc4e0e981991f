import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { CommandContext } from '#contracts/call';
import { MAX_TODO_TITLE_LENGTH, type Todo, type TodoEvent } from '#contracts/todos/todo';
import { Topics } from '#contracts/topics';
import { decisionOf } from '#domain/decider';
import { duePromotions, todoFold, type TodoList } from '#domain/todos/todo-list';
import { Clock } from '#platform/clock';
import { StreamFactory } from '#platform/event-store/stream-factory';
import { type Decide, ownCommand, type Streams } from '#platform/event-store/streams';

const todoTitle = z.string().max(MAX_TODO_TITLE_LENGTH);

/** Each user's to-do stream. A promotion is recorded by the first read that finds it due. */
@Injectable()
export class TodoLists {
  readonly streams: Streams<TodoList, TodoEvent>;

  constructor(
    factory: StreamFactory,
    private readonly clock: Clock,
  ) {
    this.streams = factory.open({
      ...todoFold,
      name: 'todos',
      topicOf: () => Topics.todos,
      portability: {
        republish: true,
        clear: ({ todos }) => (Object.keys(todos).length === 0 ? [] : undefined),
        faultsOf: ({ todos }) =>
          Object.values(todos)
            .filter(({ title }) => !todoTitle.safeParse(title).success)
            .map(({ id }) => `the title of to-do ${id} is too long`),
      },
    });
  }

  /** Oldest first. */
  async of(owner: { userId: number }): Promise<Todo[]> {
    return Object.values((await this.listOf(owner)).todos);
  }

  async listOf({ userId }: { userId: number }): Promise<TodoList> {
    const { state } = await this.streams.load(userId);
    if (duePromotions(state, this.clock.now()).length === 0) return state;

    await this.execute(ownCommand(userId, 'PromoteTodos', 'timer'), (list, { now }) =>
      decisionOf(duePromotions(list, now)),
    );
    return (await this.streams.load(userId)).state;
  }

  execute<Result>(
    context: CommandContext,
    decide: Decide<TodoList, TodoEvent, Result>,
  ): Promise<Result> {
    return this.streams.execute(context.userId, context, decide);
  }
}
