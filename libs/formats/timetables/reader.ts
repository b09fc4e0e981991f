import type { LocalDate } from '#contracts/values';
import type { Table } from '../files/table';

/** A file in each of the shapes that it can be read in. */
export interface OpenedFile {
  /** Empty for a workbook; for a page, what it shows. */
  text: string;
  json: unknown[];
  tables: Table[];
}

/**
 * One meeting as the file words it. Readers only find the words; the shared grammar reads them.
 * A field that the layout lacks is absent, and one that was left blank is empty.
 */
export interface Row {
  /** Its place in the file, for the student. */
  where: string;
  name: string;
  day?: string;
  sections?: string;
  times?: string;
  weeks?: string;
  /** In place of weeks: one date, or with `lastDate` the span in which it meets on `day`. */
  date?: string;
  lastDate?: string;
  location?: string;
  teacher?: string;
  /** Why it cannot be used, if the reader knows already. */
  fault?: string;
}

/** The clock times of one section or of a run of them. */
export interface BellRow {
  sections: string;
  times: string;
}

export interface Findings {
  rows: Row[];
  bells?: BellRow[];
  /** The bells are the school's whole day, and not only the sections that the file uses. */
  hasAllBells?: boolean;
  startDate?: LocalDate;
  weeks?: number;
  notes?: string[];
}

export interface Reader {
  format: string;
  /** Gives `undefined` for a file of another format. */
  read(file: OpenedFile, timeZone: string): Findings | undefined;
}

export const NO_FIXED_TIME = 'It has no fixed day and time.';
