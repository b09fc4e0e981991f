import { get, put } from '../data/browser-database';
import type { Preview } from './timetable-file';

/** So that a reload loses neither the file nor its corrections. */
export function keepPreview(preview?: Preview): void {
  put('preview', preview).catch(console.warn);
}

export const keptPreview = (): Promise<Preview | undefined> =>
  get('preview') as Promise<Preview | undefined>;
