import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  ChangeCourse,
  ChangeLesson,
  type CourseInput,
  ImportCourses,
  ListCourses,
  RemoveCourse,
  ValidateCourse,
} from '#contracts/schedule/course';
import { ImportTimetable } from '#contracts/schedule/timetable';
import { validateCourse } from '#domain/courses/arrangements';
import { changeCourse, removeCourse } from '#domain/courses/change-course';
import { changeLesson } from '#domain/courses/change-lesson';
import { listCourses } from '#domain/courses/course-views';
import { importCourses } from '#domain/courses/import-courses';
import { currentTerm } from '#domain/schedule';
import { importTimetable } from '#domain/timetables/import-timetable';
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

  @Answers(ImportTimetable)
  async importTimetable(
    input: InputOf<typeof ImportTimetable>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ImportTimetable>> {
    if (input.dry_run) return importTimetable(await this.schedules.of(context), input).result;
    return this.schedules.execute(context, (schedule) => importTimetable(schedule, input));
  }

  @Answers(ListCourses)
  async list(
    { term_id }: InputOf<typeof ListCourses>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ListCourses>> {
    return listCourses(await this.schedules.of(context), term_id);
  }

  @Answers(ChangeCourse)
  change(
    input: InputOf<typeof ChangeCourse>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ChangeCourse>> {
    return this.schedules.execute(context, (schedule) => changeCourse(schedule, input));
  }

  @Answers(RemoveCourse)
  remove(
    { course_id }: InputOf<typeof RemoveCourse>,
    context: CommandContext,
  ): Promise<OutputOf<typeof RemoveCourse>> {
    return this.schedules.execute(context, (schedule) => removeCourse(schedule, course_id));
  }

  @Answers(ChangeLesson)
  changeLesson(
    input: InputOf<typeof ChangeLesson>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ChangeLesson>> {
    return this.schedules.execute(context, (schedule) => changeLesson(schedule, input));
  }
}
