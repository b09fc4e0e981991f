import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  AddCourse,
  ChangeCourse,
  ChangeLesson,
  type CourseInput,
  ImportCourses,
  ListCourses,
  RemoveCourse,
  type SavedCourse,
  ValidateCourse,
} from '#contracts/schedule/course';
import { ImportTimetable } from '#contracts/schedule/timetable';
import { viewOfCourse } from '#domain/courses/course-views';
import { meetingsOf } from '#domain/courses/patterns';
import { coursesOfTerm, currentTerm, termOf } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';
import { TaskPool } from '../stream/task-pool';
import {
  addingCourses,
  changingCourse,
  changingLesson,
  newCourseOf,
  refuseOverlaps,
  savedCourse,
  savedLesson,
} from '../wire/courses';
import { timetableImportOf } from '../wire/imports';

@Injectable()
export class CoursesHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly tasks: TaskPool,
  ) {}

  @Answers(ValidateCourse)
  async validate(course: CourseInput, context: CommandContext): Promise<undefined> {
    const term = currentTerm(await this.schedules.of(context));
    meetingsOf(term, newCourseOf(course, term.weeks));
  }

  @Answers(ImportCourses)
  import({ courses }: InputOf<typeof ImportCourses>, context: CommandContext): Promise<undefined> {
    return this.schedules.carryOut(
      context,
      (schedule) => [addingCourses(schedule, courses)],
      refuseOverlaps,
    );
  }

  @Answers(AddCourse)
  add(course: CourseInput, context: CommandContext): Promise<SavedCourse> {
    return this.schedules.carryOut(
      context,
      (schedule) => [addingCourses(schedule, [course])],
      (outcome) => savedCourse(outcome, outcome.after.lastIds.course),
    );
  }

  @Answers(ImportTimetable)
  importTimetable(
    input: InputOf<typeof ImportTimetable>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ImportTimetable>> {
    return this.schedules.executeOrTry(context, input, (schedule, { now }) =>
      this.tasks.run('importTimetable', context, schedule, timetableImportOf(input), now),
    );
  }

  @Answers(ListCourses)
  async list(
    { term_id }: InputOf<typeof ListCourses>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ListCourses>> {
    const schedule = await this.schedules.of(context);
    const courses = coursesOfTerm(schedule, termOf(schedule, term_id).id);
    return { courses: courses.map((course) => viewOfCourse(schedule, course)) };
  }

  @Answers(ChangeCourse)
  change(input: InputOf<typeof ChangeCourse>, context: CommandContext): Promise<SavedCourse> {
    return this.schedules.carryOut(
      context,
      (schedule) => [changingCourse(schedule, input)],
      (outcome) => savedCourse(outcome, input.course_id),
    );
  }

  @Answers(RemoveCourse)
  remove(
    { course_id, keep_past }: InputOf<typeof RemoveCourse>,
    context: CommandContext,
  ): Promise<OutputOf<typeof RemoveCourse>> {
    return this.schedules.carryOut(
      context,
      () => [{ type: 'RemoveCourse', courseId: course_id, keepPast: keep_past }],
      ({ displaced }) => ({ displaced }),
    );
  }

  @Answers(ChangeLesson)
  changeLesson(
    input: InputOf<typeof ChangeLesson>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ChangeLesson>> {
    return this.schedules.carryOut(
      context,
      () => [changingLesson(input)],
      (outcome) => savedLesson(outcome, input.event_id),
    );
  }
}
