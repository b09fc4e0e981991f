import { Module } from '@nestjs/common';
import { backgroundService } from '#platform/service';
import { StreamModule } from './stream/stream.module';
import { StudyModule } from './study/study.module';
import { TimetableModule } from './timetable/timetable.module';
import { PlanningModule } from './planning/planning.module';
import { TodosModule } from './todos/todos.module';
import { HistoryModule } from './history/history.module';
import { CalendarModule } from './calendar/calendar.module';
import { RemindersModule } from './reminders/reminders.module';
import { UpkeepModule } from './upkeep/upkeep.module';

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
