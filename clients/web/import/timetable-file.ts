import type { BodyOf, DataOf, QueryOf } from '#client/routes';
import { api } from '../data/api';
import { language } from '../i18n/i18n';
import { get, put } from '../data/browser-database';

export type ImportQuery = NonNullable<QueryOf<'post', '/course/import-file'>>;
export type ImportMode = ImportQuery['mode'];
export type Report = DataOf<'post', '/course/import-file'>;
export type ReadCourse = Report['courses'][number];
type GivenCourse = BodyOf<'post', '/course/import-timetable'>['timetable']['courses'][number];

/** A timetable that has been read, but not saved. */
export interface Preview {
  file: Blob;
  query: ImportQuery;
  /** The student's corrections, by the `keyOf` what was read. `null` leaves that out. */
  edits: Record<string, ReadCourse | null>;
  /** The courses with those corrections, by the same keys. */
  courses: Record<string, ReadCourse>;
  report: Report;
}

/** It outlasts a new reading of the file for a term of other dates. */
const keyOf = ({ name, day_of_week, start_time, end_time, location, dates }: ReadCourse): string =>
  JSON.stringify([name, day_of_week, start_time, end_time, location, dates?.[0]]);

/** The sections of a lesson by the clock are worked out again, since its times may have changed. */
function asGiven({ start_section, end_section, doubts, ...course }: ReadCourse): GivenCourse {
  return course.by_clock ? course : { ...course, start_section, end_section };
}

function importCourses(
  { query, courses, report }: Preview,
  dry_run: boolean,
): Promise<DataOf<'post', '/course/import-timetable'>> {
  const { mode, start_date, weeks, rewrite_past } = query;
  const timetable = { ...report.stated, courses: Object.values(courses).map(asGiven) };
  const options = { mode, start_date, weeks, rewrite_past, dry_run, language: language.get() };
  return api.post('/course/import-timetable', { ...options, timetable });
}

export async function previewOf(
  file: Blob,
  query: ImportQuery = {},
  edits: Preview['edits'] = {},
): Promise<Preview> {
  const report = await api.post('/course/import-file', file, {
    ...query,
    filename: file instanceof File ? file.name : undefined,
    language: language.get(),
    accept_doubts: true,
    dry_run: true,
  });
  const read = Object.fromEntries(report.courses.map((course) => [keyOf(course), course]));
  const kept = Object.entries({ ...read, ...edits }).flatMap(([key, course]) =>
    course ? [[key, course] as const] : [],
  );
  // The model is asked once, and its transcript is the file from then on. A chosen file is copied,
  // since the browser refuses to read one again that has changed or moved.
  const source = new Blob([report.transcript ?? (await file.arrayBuffer())]);
  const { use_model, ...own } = query;
  const preview = { file: source, query: own, edits, courses: Object.fromEntries(kept), report };
  if (Object.keys(edits).length === 0) return preview;
  const { changes, clashes, term } = await importCourses(preview, true);
  return { ...preview, report: { ...report, changes, clashes, term } };
}

/** Saves exactly the courses that the preview shows, as one step. */
export async function savePreview(preview: Preview): Promise<void> {
  await importCourses(preview, false);
}

/** So that a reload loses neither the file nor its corrections. */
export function keepPreview(preview?: Preview): void {
  put('preview', preview).catch(console.warn);
}

export const keptPreview = (): Promise<Preview | undefined> =>
  get('preview') as Promise<Preview | undefined>;
