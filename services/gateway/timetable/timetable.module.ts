import { Module } from '@nestjs/common';
import { CoursesController } from './courses.controller';
import { TermImportsController } from './term-imports.controller';
import { TermController } from './term.controller';
import { TimetableImport } from './timetable-import';
import { TimetablePool } from './timetable-pool';

@Module({
  controllers: [CoursesController, TermController, TermImportsController],
  providers: [TimetablePool, TimetableImport],
})
export class TimetableModule {}
