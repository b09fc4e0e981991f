import { Module } from '@nestjs/common';
import { CoursesController } from './courses.controller';
import { TermController } from './term.controller';

@Module({ controllers: [CoursesController, TermController] })
export class TimetableModule {}
