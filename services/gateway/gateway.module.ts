import { Module } from '@nestjs/common';
import { AccountsModule } from './accounts/accounts.module';
import { ChatModule } from './chat/chat.module';
import { DocsModule } from './docs/docs.controller';
import { LiveFeedModule } from './live-feed/live-feed.controller';
import { McpModule } from './mcp/mcp.controller';
import { MemoryModule } from './memory/memory.controller';
import { DraftsModule } from './drafts/drafts.controller';
import { HttpModule } from './http/http.module';
import { MonitorModule } from './monitor/monitor.module';
import { StudyModule } from './study/study.module';
import { TimetableModule } from './timetable/timetable.module';
import { PlanningModule } from './planning/planning.module';
import { HistoryModule } from './history/history.module';
import { CalendarModule } from './calendar/calendar.module';
import { RemindersModule } from './reminders/reminders.module';
import { TodosModule } from './todos/todos.controller';
import { UserDataModule } from './user-data/user-data.module';
import { WebModule } from './web/web.module';

@Module({
  imports: [
    HttpModule,
    AccountsModule,
    UserDataModule,
    MonitorModule,
    McpModule,
    TimetableModule,
    StudyModule,
    ChatModule,
    DraftsModule,
    PlanningModule,
    TodosModule,
    HistoryModule,
    CalendarModule,
    RemindersModule,
    LiveFeedModule,
    MemoryModule,
    DocsModule,
    WebModule,
  ],
})
export class GatewayModule {}
