import { z } from 'zod';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Bounds below this tell the model something, such as the last section; the rest are guards. */
const MAX_TELLING_BOUND = 50;

function dropNoise(schema: JsonSchema): void {
  if (schema.format) delete schema.pattern;
  if (schema.additionalProperties === false) delete schema.additionalProperties;
  if ((schema.maximum ?? 0) > MAX_TELLING_BOUND) delete schema.maximum;
  if (schema.maximum === undefined && (schema.minimum ?? 0) <= 1) delete schema.minimum;
  if ((schema.maxItems ?? 0) >= MAX_TELLING_BOUND) delete schema.maxItems;
  if (schema.minItems === 1) delete schema.minItems;
  delete schema.minLength;
  delete schema.maxLength;
}

/** The schema as a model reads it on every request. What is left out is still enforced. */
export function parametersOf(input: z.ZodType): Record<string, unknown> {
  const { $schema, ...parameters } = z.toJSONSchema(input, {
    io: 'input',
    override: ({ jsonSchema }) => dropNoise(jsonSchema),
  });
  return parameters;
}

function variantsOf(schema: unknown): JsonSchema[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const { anyOf, oneOf } = schema as JsonSchema;
  return (anyOf ?? oneOf)?.flatMap(variantsOf) ?? [schema as JsonSchema];
}

/** The names that the object at `path` may have, in any of its variants. */
export function namesAt(parameters: unknown, path: readonly PropertyKey[]): string[] {
  const variants = path.reduce<JsonSchema[]>(
    (parents, key) =>
      parents.flatMap(({ items, properties }) =>
        variantsOf(typeof key === 'number' ? items : properties?.[String(key)]),
      ),
    variantsOf(parameters),
  );
  return [...new Set(variants.flatMap(({ properties = {} }) => Object.keys(properties)))];
}
