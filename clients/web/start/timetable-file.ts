import type { DataOf, QueryOf } from '#client/routes';
import { api } from '../data/api';

type ImportQuery = NonNullable<QueryOf<'post', '/course/import-file'>>;
export type ImportMode = ImportQuery['mode'];

/** A timetable that has been read, but not saved. */
export interface Preview {
  file: Blob;
  report: DataOf<'post', '/course/import-file'>;
}

export async function previewOf(file: Blob, options: ImportQuery = {}): Promise<Preview> {
  const filename = file instanceof File ? file.name : undefined;
  const report = await api.post('/course/import-file', file, {
    ...options,
    filename,
    dry_run: true,
  });
  // What a model has read is saved from its transcript, so that exactly the preview is saved.
  return { file: report.transcript ? new Blob([report.transcript]) : file, report };
}
