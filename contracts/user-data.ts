import { z } from 'zod';
import { type CallShape, SERVICE_NAMES } from './call';
import { envelope } from './envelope';
import { instant, noInput } from './values';

const TRANSFER_DEADLINE_MS = 120_000;

/** `key` is absent for a stream of which each user has one. */
const exportedStream = z.object({
  kind: z.string().max(50),
  key: z
    .string()
    .regex(/^[\w.:-]{1,100}$/)
    .optional(),
  events: z.array(envelope),
});
export type ExportedStream = z.infer<typeof exportedStream>;

/** One service's part: its event streams, and by name whatever it keeps outside them. */
const serviceData = z.object({
  streams: z.array(exportedStream),
  records: z.record(z.string(), z.unknown()),
});
export type ServiceData = z.infer<typeof serviceData>;

export const userExport = z.object({
  format: z.literal('termwise-export'),
  version: z.literal(1),
  exported_at: instant,
  account: z.record(z.string(), z.unknown()),
  services: z.record(z.enum(SERVICE_NAMES), serviceData),
});
export type UserExport = z.infer<typeof userExport>;

export const ExportUserData = {
  name: 'ExportUserData',
  input: noInput,
  output: serviceData,
  deadlineMs: TRANSFER_DEADLINE_MS,
} satisfies CallShape;

export const ImportUserData = {
  name: 'ImportUserData',
  input: serviceData.extend({ checkOnly: z.boolean() }),
  output: z.object({ events: z.int() }),
  deadlineMs: TRANSFER_DEADLINE_MS,
} satisfies CallShape;
