import { MAX_SECTIONS_PER_DAY } from '#contracts/values';
import { note, type NoteCode } from '#contracts/words/import-notes';
import type { Sections } from '#time/slots';
import { quoted, Unreadable } from '../files/unreadable';
import { chineseNumber, normalisedField, withRangeRestored } from './spelling';

const FILLER =
  /[第小节節课()[\]{}]|上午|早上|中午|下午|晚上|\b(?:periods?|sections?|slots?|p)(?![a-z])/g;
/** "The first section of the afternoon" is another section in every school. */
const COUNTED_WITHIN_PART = /(?:下午|晚上)[第 ]*0?[1-3一二三](?!\d)/;
const SECTIONS_PER_BLOCK = 2;

/** Numerals are strung together: 九十节 is sections 9 and 10. */
function spelledOut(text: string): string {
  return text
    .replace(/十[一二三四五六]?|[一二三四五六七八九]/g, (numeral) => ` ${chineseNumber(numeral)} `)
    .replace(FILLER, ' ')
    .replace('大', '')
    .replace(/\b(?:[01]\d){2,}\b/g, (packed) => packed.replace(/\d\d/g, '$& '))
    .replace(/ *(?:[至到]|\bto\b|-+) */g, '-');
}

/** Listed sections that follow each other are one run. Ranges stay as they are written. */
function runsOf(parts: number[][]): Sections[] {
  const runs: Sections[] = [];
  for (const numbers of parts) {
    const [startSection, endSection] = [Math.min(...numbers), Math.max(...numbers)];
    const last = runs.at(-1);
    if (numbers.length === 1 && last?.endSection === startSection - 1) last.endSection = endSection;
    else runs.push({ startSection, endSection });
  }
  return runs;
}

/** Reads sections in any common spelling. `1-2,5-6节` is two runs, and a 大节 is two sections. */
export function parseSections(text: string): Sections[] {
  const fault = (code: NoteCode): Unreadable =>
    new Unreadable(note(code, { text: quoted(text), max: MAX_SECTIONS_PER_DAY }));
  const written = withRangeRestored(normalisedField(text));
  if (written === '') throw fault('no-sections');
  if (COUNTED_WITHIN_PART.test(written)) throw fault('sections-within-part');

  const words = spelledOut(written)
    .split(/[ ,;/.+&和]+/)
    .filter(Boolean);
  if (words.length === 0 || !words.every((word) => /^\d+(-\d+)*$/.test(word))) {
    throw fault('unknown-sections');
  }
  const parts = words.map((word) => word.split('-').map(Number));
  if (parts.some((numbers) => numbers.some((number, at) => number < (numbers[at - 1] ?? 0)))) {
    throw fault('sections-backwards');
  }

  const size = written.includes('大节') ? SECTIONS_PER_BLOCK : 1;
  const runs = runsOf(parts).map(({ startSection, endSection }) => ({
    startSection: (startSection - 1) * size + 1,
    endSection: endSection * size,
  }));
  if (runs.some((run) => run.startSection < 1 || run.endSection > MAX_SECTIONS_PER_DAY)) {
    throw fault('sections-out-of-range');
  }
  return runs;
}

/** `34` or `91011`, where a column is known to hold a run of sections with nothing between them. */
export function withRunUnpacked(text: string): string {
  const digits = text.trim();
  for (let first = 1; first < MAX_SECTIONS_PER_DAY; first++) {
    let run = String(first);
    for (let last = first + 1; last <= MAX_SECTIONS_PER_DAY; last++) {
      run += String(last);
      if (run === digits) return `${first}-${last}`;
    }
  }
  return text;
}
