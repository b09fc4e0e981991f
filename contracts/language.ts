import { z } from 'zod';

export const language = z.enum(['en', 'zh']);
export type Language = z.infer<typeof language>;

export const wording = z.object({ en: z.string(), zh: z.string() });
export type Wording = z.infer<typeof wording>;
