import { z } from 'zod';
import { actor } from './envelope';

export const SERVICE_NAMES = ['gateway', 'schedule', 'agent-executor', 'compaction'] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** On whose behalf a call is made. Repeating a `commandId` repeats the answer, not the effect. */
export const caller = z.object({
  userId: z.int().min(0),
  actor,
  commandId: z.string().min(1).max(200),
  /** A digest of the request behind `commandId`. The same id with another digest is refused. */
  fingerprint: z.string().max(64).optional(),
});
export interface Caller extends z.infer<typeof caller> {
  /** Aborts when the client has gone. It reaches other services only with a call that has a deadline of its own. */
  signal?: AbortSignal | undefined;
}

/** A caller, as the service that carries out its command sees it. */
export interface CommandContext extends Caller {
  commandName: string;
}

export interface CallShape<
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
> {
  name: string;
  input: Input;
  output: Output;
  /** For calls that take longer than the usual deadline. */
  deadlineMs?: number;
}

/** A command or query that one service answers for the others. */
export interface Call<
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
> extends CallShape<Input, Output> {
  service: ServiceName;
}

export type InputOf<C extends CallShape> = z.output<C['input']>;
export type OutputOf<C extends CallShape> = z.output<C['output']>;

type CallDefiner = <Input extends z.ZodType, Output extends z.ZodType>(
  name: string,
  shape: { input: Input; output: Output; deadlineMs?: number },
) => Call<Input, Output>;

const callTo =
  (service: ServiceName): CallDefiner =>
  (name, shape) => ({ service, name, ...shape });

export const scheduleCall = callTo('schedule');
export const executorCall = callTo('agent-executor');

/** A command is imperative and in the domain's words. Routes and tools translate into it. */
export function defineCommand<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}
