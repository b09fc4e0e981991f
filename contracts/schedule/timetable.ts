import { z } from 'zod';
import { executorCall, scheduleCall } from '../call';
import { language } from '../language';
import {
  clockTime,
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
import { bellTimes, termView } from './term';
import { timeView } from './time';

export const MAX_TIMETABLE_ENTRIES = 2000;
export const MAX_DATES_PER_ENTRY = 400;
const MAX_COLUMNS_NAMED = 100;

/** A course at one time of the week, in one room. */
const entry = z.object({
  name,
  day_of_week: dayOfWeek,
  weeks: z.array(week).max(MAX_WEEKS_PER_TERM),
  dates: z
    .array(localDate)
    .max(MAX_DATES_PER_ENTRY)
    .optional()
    .describe("They count in place of `weeks`, and stay when the term's start moves."),
  start_section: section.optional(),
  end_section: section.optional(),
  start_time: clockTime.optional(),
  end_time: clockTime.optional(),
  by_clock: z.boolean().describe('Whether the times count, or else the sections.'),
  location: z.string().max(MAX_NAME_LENGTH),
  teacher: z.string().max(MAX_NAME_LENGTH).optional(),
  doubts: z.array(z.string()).optional().describe('Why it may have been misread.'),
});
export type TimetableEntry = z.infer<typeof entry>;

const entryView = entry.extend(timeView.shape);
export type EntryView = z.infer<typeof entryView>;

const checkedEntry = entry
  .refine(({ weeks, dates }) => (dates ?? weeks).length > 0, {
    path: ['weeks'],
    error: 'Give weeks or dates.',
    params: { cause: { code: 'required' } },
  })
  .refine((one) => !one.by_clock || (one.start_time && one.end_time), {
    path: ['start_time'],
    error: 'Give start_time and end_time.',
    params: { cause: { code: 'required' } },
  })
  .refine((one) => !one.by_clock || one.start_time !== one.end_time, {
    path: ['end_time'],
    error: 'A lesson takes time.',
    params: { cause: { code: 'ends-before-start' } },
  })
  .refine((one) => one.by_clock || (one.start_section ?? Infinity) <= (one.end_section ?? 0), {
    path: ['end_section'],
    error: 'Give start_section and an end_section that is not before it.',
    params: { cause: { code: 'ends-before-start' } },
  });

/** What a file says beside its courses. */
const stated = z.object({
  unread_names: z
    .array(z.string())
    .optional()
    .describe('The courses of rows that could not be read. None of their lessons is removed.'),
  start_date: localDate.optional(),
  weeks: week.optional(),
  sections: bellTimes.optional(),
});

/** What a file says, whatever its format. */
export const timetable = stated.extend({
  courses: z.array(checkedEntry).min(1).max(MAX_TIMETABLE_ENTRIES),
});
export type Timetable = z.infer<typeof timetable>;

export const skipped = z.object({ where: z.string(), reason: z.string() });
export type Skipped = z.infer<typeof skipped>;

const importOptions = z.strictObject({
  dry_run: z.boolean().default(false),
  term_id: id.optional().describe("If absent: the term of the file's dates, or the current one."),
  start_date: localDate
    .optional()
    .describe("When the file's term starts. Far from every term, it opens a new one."),
  weeks: week.optional().describe('How long that term is.'),
  mode: z
    .enum(['update', 'add', 'replace'])
    .default('update')
    .describe(
      '`update` renews the earlier import that shares most courses with the file, `add` keeps ' +
        "the file beside earlier imports, and `replace` puts it in the place of all the term's courses.",
    ),
  keep_edits: z.boolean().default(true),
  rewrite_past: z
    .boolean()
    .default(false)
    .describe('Lets a later import change the lessons before today.'),
  language: language.default('en').describe('Of the notes and questions.'),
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
  kept_past: z.int().describe('How many past lessons the file would have changed.'),
  displaced: z.array(displacedItem),
});
export type TimetableChanges = z.infer<typeof timetableChanges>;

const clash = timeView.extend({
  names: z.array(z.string()),
  day_of_week: dayOfWeek,
  weeks: z.array(week),
});
export type Clash = z.infer<typeof clash>;

export const ImportTimetable = scheduleCall('ImportTimetable', {
  input: importOptions.extend({ timetable }),
  output: z.object({
    term: termView.describe('The term that the courses go into; the first, if they fill several.'),
    courses: z.array(entryView),
    changes: timetableChanges,
    clashes: z.array(clash),
    notes: z.array(z.string()).describe('What was assumed, for the student to check.'),
  }),
});

export const dateOrder = z.enum(['dmy', 'mdy']);
export type DateOrder = z.infer<typeof dateOrder>;

const COLUMN_NAMES = [
  'name',
  'day',
  'time',
  'start',
  'end',
  'sections',
  'weeks',
  'dates',
  'first_date',
  'last_date',
  'location',
  'teacher',
  'status',
] as const;
export type ColumnName = (typeof COLUMN_NAMES)[number];

const COLUMN = `(${COLUMN_NAMES.join('|')})?`;

export const importFileQuery = importOptions.extend({
  filename: z.string().max(1000).optional().describe('Only for messages; content decides.'),
  accept_doubts: z
    .boolean()
    .default(false)
    .describe('Takes the file as it was read, and lists the `questions` that would refuse it.'),
  date_order: dateOrder.optional().describe('For dates such as 5/10/2026.'),
  columns: z
    .string()
    .regex(
      new RegExp(`^${COLUMN}(,${COLUMN}){0,${MAX_COLUMNS_NAMED}}$`),
      `Name each column as one of ${COLUMN_NAMES.join(', ')}, or leave it blank`,
    )
    .optional()
    .describe(
      `What each column of an unknown table holds, such as \`name,,day,time\`: any of ${COLUMN_NAMES.join(', ')}.`,
    ),
  use_model: z
    .boolean()
    .default(false)
    .describe('Lets the configured model read a screenshot or an unknown layout, as a preview.'),
});
export type ImportFileQuery = z.infer<typeof importFileQuery>;

/** The top of a file's table, for the student to say which column is which. */
const tableSample = z.object({
  rows: z.array(z.array(z.string())),
  columns: z.array(z.enum([...COLUMN_NAMES, ''])).describe('What each seems to hold.'),
});
export type TableSample = z.infer<typeof tableSample>;

export const importedFile = ImportTimetable.output.extend({
  format: z.string(),
  applied: z.boolean().describe('False for a dry run, and for whatever the model read.'),
  skipped: z.array(skipped),
  questions: z.array(skipped).describe('What the file says, and no reader has used.'),
  stated: stated.describe('With corrected `courses`, the `timetable` of /course/import-timetable.'),
  table: tableSample.optional(),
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
