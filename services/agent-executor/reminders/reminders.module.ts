import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { createEvent, deleteEvent, listEvents, updateEvent } from './event.tools';
import { queryTasks, quickNote } from './todo.tools';

@Module({
  providers: contribute(createEvent, listEvents, updateEvent, deleteEvent, quickNote, queryTasks),
})
export class RemindersModule {}
