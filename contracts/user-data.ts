import { z } from 'zod';
import { type CallShape, SERVICE_NAMES } from './call';
import { envelope } from './envelope';
import { Refusal, type RefusalData } from './refusal';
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

/** `stream` is a position in the service's list of streams, and `events` a piece of its JSON lines. */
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

/** Follows the last page. */
export const StageImportContents = {
  name: 'StageImportContents',
  input: ofImport.extend({ contents: importContents }),
  output: noOutput,
} satisfies CallShape;

/** After this many failures to prepare, an import is discarded. */
export const MAX_PREPARE_ATTEMPTS = 6;

export const importFailed = (): Refusal =>
  new Refusal(
    'unavailable',
    "The import failed, and nothing was stored. The server's log has the cause.",
  );

export const importReplaced = (): Refusal =>
  new Refusal('conflict', 'Another import has taken the place of this one.');

const importProgress = z.object({
  phase: z.enum(['staging', 'preparing', 'prepared', 'committing', 'discarding', 'finished']),
  refusal: z.custom<RefusalData>().nullable(),
});
export type ImportProgress = z.infer<typeof importProgress>;
export type ImportPhase = ImportProgress['phase'];

/** Only starts the phase's work. A service that is past it does nothing. */
export const AdvanceImport = {
  name: 'AdvanceImport',
  input: ofImport.extend({
    phase: importProgress.shape.phase.extract(['preparing', 'committing', 'discarding']),
    refusal: importProgress.shape.refusal,
  }),
  output: noOutput,
} satisfies CallShape;

export const GetImportProgress = {
  name: 'GetImportProgress',
  input: ofImport,
  output: importProgress,
} satisfies CallShape;

/** Drops what was staged, unless the import is under way. */
export const EndImport = {
  name: 'EndImport',
  input: ofImport,
  output: noOutput,
} satisfies CallShape;
