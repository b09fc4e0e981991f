import { Module } from '@nestjs/common';
import { backgroundService } from '#platform/service';
import { CalendarModule } from './calendar/calendar-exchange.handler';
import { PlanningModule } from './planning/planning.handler';
import { StreamModule } from './stream/schedules';
import { StudyModule } from './study/study.module';
import { TimetableModule } from './timetable/timetable.module';
import { TodosModule } from './todos/todos.module';
import { HistoryModule } from './history/history.module';
import { RemindersModule } from './reminders/reminders.module';
import { UpkeepModule } from './upkeep/upkeep.handler';

@Module({
  imports: [
    StreamModule,
    TimetableModule,
    StudyModule,
    PlanningModule,
    TodosModule,
    HistoryModule,
    UpkeepModule,
    CalendarModule,
    RemindersModule,
  ],
})
export class ScheduleModule {}

export const startSchedule = backgroundService('schedule', ScheduleModule);
