import type { z } from 'zod';

export interface Importer {
  userId: number;
  /** The key that an exported stream has here. It differs where someone else had it already. */
  keyOf: (exportedKey: string) => string;
}

/** What a feature keeps in tables alone, as a part of the export. A provider that extends it is found. */
export abstract class PortableRecords<Data = unknown> {
  /** Its key in the export's `records`. */
  abstract readonly name: string;
  abstract readonly schema: z.ZodType<Data>;

  /** It must hold no secret. */
  abstract export(userId: number): Promise<Data>;

  /** Runs once the streams are in. It may be repeated, and must then add nothing twice. */
  abstract import(data: Data, importer: Importer): Promise<void>;
}
