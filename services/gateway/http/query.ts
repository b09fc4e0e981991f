import type { z } from 'zod';
import { parseInput } from '#contracts/refusal';
import { checkStorable } from './storable';

function asScalar(text: string): unknown {
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  if (text === 'true' || text === 'false') return text === 'true';
  return text;
}

/** A query is all text. A value becomes a number or a flag where its field does not take it as text. */
export function readQuery(schema: z.ZodObject, query: Record<string, unknown>): unknown {
  checkStorable(query);
  const fields = new Map(Object.entries<z.ZodType>(schema.shape));
  const values = Object.entries(query)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => {
      const isTaken = fields.get(name)?.safeParse(value).success ?? true;
      return [name, isTaken || typeof value !== 'string' ? value : asScalar(value)];
    });
  return parseInput(schema, Object.fromEntries(values));
}
