import type { Wording } from '#contracts/language';
import type { LocalDate } from '#contracts/values';
import { note } from '#contracts/words/import-notes';
import type { Table } from '../files/table';

/** A file in each of the shapes that it can be read in. */
export interface OpenedFile {
  /** Empty for a workbook; for a page or a PDF, what it shows. */
  text: string;
  json: unknown[];
  tables: Table[];
  /** A page as it was saved, with its scripts. */
  markup?: string;
}

/**
 * One meeting as the file words it. Readers only find the words; the shared grammar reads them.
 * A field that the layout lacks is absent, and one that was left blank is empty.
 */
export interface Row {
  /** Its place in the file, for the student. */
  where: Wording;
  name: string;
  day?: string;
  sections?: string;
  times?: string;
  weeks?: string;
  /** Single dates, and ranges within which it meets on `day`. */
  dates?: string;
  /** The first date of meetings that go on until the term ends. */
  since?: string;
  /** The words that say "every other week". */
  alternation?: string;
  status?: string;
  location?: string;
  teacher?: string;
  /**
   * In a layout that is read by its looks: the words around the meeting. Whatever they say of its
   * time must have been used, or it is asked about.
   */
  source?: string[];
  /** Why it cannot be used, if the reader knows already. */
  fault?: Wording;
  /** Why it may be wrong, if the reader knows already. */
  doubt?: Wording;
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
  /** The Monday of week 1, where weeks are numbered through the year and so stand for dates. */
  weekOne?: LocalDate;
  /** Titles and other lines that belong to no row, and may say when they all meet. */
  titles?: string[];
  notes?: Wording[];
}

export interface Reader {
  format: string;
  /** Gives `undefined` for a file of another format. */
  read(file: OpenedFile, timeZone: string): Findings | undefined;
}

export const NO_FIXED_TIME = note('no-fixed-time');
