import { z } from 'zod';

/** A command is imperative and in the domain's words. Routes and tools translate into it. */
export function defineCommand<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}
