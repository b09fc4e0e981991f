import { applyDecorators } from '@nestjs/common';
import type { z } from 'zod';
import { Bare, Replies } from './route';

/** SmartFlow's two successes that say "there is nothing", with HTTP 200 and no `data`. */
export const NO_TODOS = { status: '10001', info: 'There are no tasks.' };
export const NOTHING_AHEAD = { status: '10002', info: 'Nothing is on now or later.' };

export interface Reply<Data> {
  status: string;
  info: string;
  data?: Data;
}

/** Declares a route that answers through `orNothing`. */
export function RepliesOrNothing(data: z.ZodType, summary: string): MethodDecorator {
  return applyDecorators(Bare(), Replies(data.optional(), summary));
}

export function orNothing<Data>(data: Data | null, nothing: Reply<never>): Reply<Data> {
  return data === null ? nothing : { status: '10000', info: 'success', data };
}
