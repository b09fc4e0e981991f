import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf } from '#contracts/call';
import { type CourseInput, ImportCourses, ValidateCourse } from '#contracts/schedule/course';
import { importCourses, validateCourse } from '#domain/courses/import-courses';
import { currentTerm } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';

@Injectable()
export class CoursesHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(ValidateCourse)
  async validate(course: CourseInput, context: CommandContext): Promise<undefined> {
    validateCourse(currentTerm(await this.schedules.of(context)), course);
  }

  @Answers(ImportCourses)
  import({ courses }: InputOf<typeof ImportCourses>, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => importCourses(schedule, courses));
  }
}
