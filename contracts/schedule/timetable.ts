import { z } from 'zod';
import { executorCall, scheduleCall } from '../call';
import {
  dayOfWeek,
  id,
  localDate,
  MAX_NAME_LENGTH,
  MAX_WEEKS_PER_TERM,
  name,
  section,
  week,
} from '../values';
import { displacedItem } from './placement';
import { bellTimes, clockSpan, termView } from './term';

export const MAX_TIMETABLE_ENTRIES = 2000;

/** A course at one time of the week, in one room. */
const entryView = z.object({
  name,
  day_of_week: dayOfWeek,
  start_section: section,
  end_section: section,
  weeks: z.array(week).min(1).max(MAX_WEEKS_PER_TERM),
  location: z.string().max(MAX_NAME_LENGTH),
});
export type EntryView = z.infer<typeof entryView>;

const entry = entryView.extend({
  teacher: z.string().max(MAX_NAME_LENGTH).optional(),
  times: clockSpan.optional(),
});
export type Entry = z.infer<typeof entry>;

/** What a file says, whatever its format. */
export const timetable = z.object({
  entries: z.array(entry).min(1).max(MAX_TIMETABLE_ENTRIES),
  /** The courses of rows that could not be read. None of their stored lessons is removed. */
  unreadNames: z.array(z.string()).optional(),
  startDate: localDate.optional(),
  weeks: week.optional(),
  sections: bellTimes.optional(),
});
export type Timetable = z.infer<typeof timetable>;

export const skipped = z.object({ where: z.string(), reason: z.string() });
export type Skipped = z.infer<typeof skipped>;

const importOptions = z.strictObject({
  dry_run: z.boolean().default(false),
  term_id: id.optional().describe("If absent: the term of the file's dates, or the current one."),
  mode: z
    .enum(['update', 'add', 'replace'])
    .default('update')
    .describe(
      '`update` renews the earlier import that shares most courses with the file, `add` keeps ' +
        'the file beside earlier imports, and `replace` puts it in the place of all of them.',
    ),
  keep_edits: z.boolean().default(true),
});
export type ImportOptions = z.infer<typeof importOptions>;

const timetableChanges = z.object({
  added: z.array(entryView),
  removed: z.array(entryView),
  changed: z.array(z.object({ from: entryView, to: entryView })),
  term: z
    .object({ from: termView.nullable(), to: termView })
    .nullable()
    .describe('Null if the term stays as it is. `from` is null for a new term.'),
  kept_edits: z.array(z.string()).describe("Courses in which the student's changes were kept."),
  displaced: z.array(displacedItem),
});
export type TimetableChanges = z.infer<typeof timetableChanges>;

const clash = z.object({
  names: z.array(z.string()),
  day_of_week: dayOfWeek,
  start_section: section,
  end_section: section,
  weeks: z.array(week),
});
export type Clash = z.infer<typeof clash>;

export const ImportTimetable = scheduleCall('ImportTimetable', {
  input: importOptions.extend({ timetable }),
  output: z.object({
    changes: timetableChanges,
    clashes: z.array(clash),
    notes: z.array(z.string()).describe('What was assumed, for the student to check.'),
  }),
});

export const importFileQuery = importOptions.extend({
  filename: z.string().max(1000).optional().describe('Only for messages; content decides.'),
  use_model: z
    .boolean()
    .default(false)
    .describe('Lets the configured model read a screenshot or an unknown layout, as a preview.'),
});
export type ImportFileQuery = z.infer<typeof importFileQuery>;

export const importedFile = ImportTimetable.output.extend({
  format: z.string(),
  applied: z.boolean().describe('False for a dry run, and for whatever the model read.'),
  courses: z.array(entryView),
  skipped: z.array(skipped),
  transcript: z
    .string()
    .optional()
    .describe("The model's reading as a list. To accept it, import this text as a file."),
});
export type ImportedFile = z.infer<typeof importedFile>;

export const MAX_TRANSCRIBED_CHARACTERS = 30_000;

/** Has the configured model write a timetable out as a plain list, which code then reads. */
export const TranscribeTimetable = executorCall('TranscribeTimetable', {
  input: z.union([
    z.strictObject({ text: z.string().max(MAX_TRANSCRIBED_CHARACTERS) }),
    z.strictObject({ imageUrl: z.string().startsWith('data:image/') }),
  ]),
  output: z.object({ transcript: z.string() }),
  deadlineMs: 180_000,
});
