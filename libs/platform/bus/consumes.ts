import { applyDecorators, Catch, type RpcExceptionFilter, UseFilters } from '@nestjs/common';
import { EventPattern } from '@nestjs/microservices';
import { type Observable, throwError } from 'rxjs';
import type { Topic } from '#contracts/topics';

/** Nest would turn the error into "Internal server error", and a dead letter should say why. */
@Catch()
class PassErrorOn implements RpcExceptionFilter {
  catch(error: unknown): Observable<never> {
    return throwError(() => error);
  }
}

/**
 * Marks a controller method that is given each `Envelope` on a topic. Any event may arrive twice,
 * and a slow handler holds up other users, so long work belongs in a job.
 */
export function Consumes(topic: Topic): MethodDecorator {
  return applyDecorators(EventPattern(topic), UseFilters(new PassErrorOn()));
}
