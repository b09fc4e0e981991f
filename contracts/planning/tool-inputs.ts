import { z } from 'zod';
import { MAX_RULES_PER_CALL, rule } from './rule';

const numbers = z.array(z.int()).optional();

/** Models often spell out the fields that they do not use. */
function withoutBlanks(fields: unknown): unknown {
  if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) return fields;
  const isBlank = (value: unknown): boolean =>
    value === null || value === '' || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value)));
}

const tolerant = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess(withoutBlanks, schema);

/** Every kind's fields in one object, whose JSON Schema is a fraction of the union's, which then checks it. */
const flatRule = z.strictObject({
  kind: z.enum(rule.options.map((option) => option.shape.kind.value)),
  days_of_week: numbers,
  sections: numbers,
  start_time: z.string().optional(),
  end_time: z.string().optional(),
  weeks: numbers,
  dates: z.array(z.string()).optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  max_items: z.int().optional(),
  days: z.int().optional(),
  task_class_ids: numbers,
  task_ids: numbers,
  soft: z.boolean().optional(),
});

export const arrangeInput = tolerant(
  z.strictObject({
    rules: z
      .array(tolerant(flatRule.transform((fields): unknown => fields).pipe(rule)))
      .max(MAX_RULES_PER_CALL)
      .default([]),
    task_class_ids: numbers,
    remember: z.boolean().optional(),
    allow_unplace: z.boolean().optional(),
  }),
);
