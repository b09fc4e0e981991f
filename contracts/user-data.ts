import { z } from 'zod';
import { type CallShape, SERVICE_NAMES } from './call';
import { envelope } from './envelope';
import { instant, noInput, noOutput } from './values';

/** `key` is absent for a stream of which each user has one. */
const streamName = z.object({
  kind: z.string().max(50),
  key: z
    .string()
    .regex(/^[\w.:-]{1,100}$/)
    .optional(),
});

/** By name, whatever a service keeps outside its streams. */
const records = z.record(z.string(), z.unknown());

export const userExport = z.object({
  format: z.literal('termwise-export'),
  version: z.literal(1),
  exported_at: instant,
  account: z.record(z.string(), z.unknown()),
  services: z.record(
    z.enum(SERVICE_NAMES),
    z.object({ streams: z.array(streamName.extend({ events: z.array(envelope) })), records }),
  ),
});
export type UserExport = z.infer<typeof userExport>;

// Every service answers the calls below. Events cross in pages, so nobody holds a whole account.

export const ListExport = {
  name: 'ListExport',
  input: noInput,
  output: z.object({ streams: z.array(streamName.extend({ version: z.int() })), records }),
} satisfies CallShape;

export const ReadExportPage = {
  name: 'ReadExportPage',
  input: streamName.extend({ after: z.int().min(0), count: z.int().min(1) }),
  output: z.array(envelope),
} satisfies CallShape;

const ofImport = z.object({ importId: z.uuid() });

/** Ends the user's earlier imports, and is refused while one is being stored. */
export const BeginImport = {
  name: 'BeginImport',
  input: ofImport,
  output: noOutput,
} satisfies CallShape;

/** `stream` is a position in the service's list of streams, and `events` a JSON array. */
const importPage = z.object({ stream: z.int(), page: z.int(), events: z.string() });
export type ImportPage = z.infer<typeof importPage>;

export const StageImportPage = {
  name: 'StageImportPage',
  input: ofImport.extend(importPage.shape),
  output: noOutput,
} satisfies CallShape;

/** `digest` is of its events, and tells a file that is sent again from another one. */
const stagedStream = streamName.extend({ stream: z.int(), digest: z.string() });
export type StagedStream = z.infer<typeof stagedStream>;

const importContents = z.object({ streams: z.array(stagedStream), records });
export type ImportContents = z.infer<typeof importContents>;

/** This and `StoreImport` only start the work. `IsImportBusy` follows it. */
export const CheckImport = {
  name: 'CheckImport',
  input: ofImport.extend({ contents: importContents }),
  output: noOutput,
} satisfies CallShape;

/** From here on the service finishes its part, whatever becomes of the caller. */
export const StoreImport = {
  name: 'StoreImport',
  input: ofImport,
  output: noOutput,
} satisfies CallShape;

/** Refuses with whatever the work was refused for. */
export const IsImportBusy = {
  name: 'IsImportBusy',
  input: ofImport,
  output: z.boolean(),
} satisfies CallShape;

/** Drops what was staged, unless it is being stored. */
export const EndImport = {
  name: 'EndImport',
  input: ofImport,
  output: noOutput,
} satisfies CallShape;
