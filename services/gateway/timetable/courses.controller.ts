import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import {
  AddCourse,
  ChangeCourse,
  ChangeLesson,
  ImportCourses,
  ListCourses,
  RemoveCourse,
  ValidateCourse,
} from '#contracts/schedule/course';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Delete, Post, Put } from '../http/writes';

const lessonChoice = ChangeLesson.input.pick({ event_id: true });

@Controller('course')
export class CoursesController {
  constructor(private readonly calls: Calls) {}

  @Post('validate')
  @Replies(ValidateCourse.output, 'Check one course')
  validate(
    @SignedIn() caller: Caller,
    @JsonBody(ValidateCourse.input) body: InputOf<typeof ValidateCourse>,
  ): Promise<OutputOf<typeof ValidateCourse>> {
    return this.calls.send(ValidateCourse, body, caller);
  }

  @Post('import')
  @Replies(ImportCourses.output, 'Add courses, all or none')
  import(
    @SignedIn() caller: Caller,
    @JsonBody(ImportCourses.input) body: InputOf<typeof ImportCourses>,
  ): Promise<OutputOf<typeof ImportCourses>> {
    return this.calls.send(ImportCourses, body, caller);
  }

  @Get('list')
  @Replies(ListCourses.output, "List a term's courses with their lessons")
  list(
    @SignedIn() caller: Caller,
    @QueryParams(ListCourses.input) query: InputOf<typeof ListCourses>,
  ): Promise<OutputOf<typeof ListCourses>> {
    return this.calls.send(ListCourses, query, caller);
  }

  @Post()
  @Replies(AddCourse.output, 'Add a course, also over planned items')
  add(
    @SignedIn() caller: Caller,
    @JsonBody(AddCourse.input) body: InputOf<typeof AddCourse>,
  ): Promise<OutputOf<typeof AddCourse>> {
    return this.calls.send(AddCourse, body, caller);
  }

  @Put()
  @Replies(ChangeCourse.output, 'Change a course')
  change(
    @SignedIn() caller: Caller,
    @JsonBody(ChangeCourse.input) body: InputOf<typeof ChangeCourse>,
  ): Promise<OutputOf<typeof ChangeCourse>> {
    return this.calls.send(ChangeCourse, body, caller);
  }

  @Delete()
  @Replies(RemoveCourse.output, 'Delete a course')
  remove(
    @SignedIn() caller: Caller,
    @QueryParams(RemoveCourse.input) query: InputOf<typeof RemoveCourse>,
  ): Promise<OutputOf<typeof RemoveCourse>> {
    return this.calls.send(RemoveCourse, query, caller);
  }

  @Put('lesson')
  @Replies(ChangeLesson.output, 'Cancel, move or restore one lesson')
  changeLesson(
    @SignedIn() caller: Caller,
    @JsonBody(ChangeLesson.input) body: InputOf<typeof ChangeLesson>,
  ): Promise<OutputOf<typeof ChangeLesson>> {
    return this.calls.send(ChangeLesson, body, caller);
  }

  @Delete('lesson')
  @Replies(ChangeLesson.output, 'Cancel one lesson')
  cancelLesson(
    @SignedIn() caller: Caller,
    @QueryParams(lessonChoice) { event_id }: { event_id: number },
  ): Promise<OutputOf<typeof ChangeLesson>> {
    return this.calls.send(ChangeLesson, { event_id, cancelled: true }, caller);
  }
}
