import { Module } from '@nestjs/common';
import { CoursesHandler } from './courses.handler';
import { TermsHandler } from './terms.handler';

@Module({ providers: [TermsHandler, CoursesHandler] })
export class TimetableModule {}
