import { Module } from '@nestjs/common';
import { TodoLists } from './todo-lists';
import { TodosHandler } from './todos.handler';

@Module({ providers: [TodoLists, TodosHandler], exports: [TodoLists] })
export class TodosModule {}
