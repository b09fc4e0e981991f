import { z } from 'zod';

export const MAX_SECTIONS_PER_DAY = 16;
export const MAX_WEEKS_PER_TERM = 30;
export const MAX_NAME_LENGTH = 200;
/** For a section whose bells are not known. */
export const USUAL_SECTION_MINUTES = 45;

/** Ids are counted per user and per kind, from 1. */
export const id = z.int().min(1);
export const name = z.string().trim().min(1).max(MAX_NAME_LENGTH);
export const localDate = z.iso.date();
export const clockTime = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Expected a time like 08:00');
export const instant = z.iso.datetime({ offset: true });
export const week = z.int().min(1).max(MAX_WEEKS_PER_TERM);
export const section = z.int().min(1).max(MAX_SECTIONS_PER_DAY);
/** Monday is 1. */
export const dayOfWeek = z.int().min(1).max(7);

export const noInput = z.strictObject({});
export const noOutput = z.undefined();

/** `YYYY-MM-DD`, in the term's time zone. Such strings sort by date. */
export type LocalDate = string;

export const conversationId = z
  .string()
  .regex(/^[\w.:-]{1,64}$/, 'Expected 1 to 64 letters, digits, or _ . : -');

export const inConversation = z.object({ conversation_id: conversationId });
