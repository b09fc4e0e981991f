import { Controller, Post } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { ImportCourses, ValidateCourse } from '#contracts/schedule/course';
import { Calls } from '#platform/calls/calls';
import { JsonBody, Replies, SignedIn } from '../http/route';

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
}
