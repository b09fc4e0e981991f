// The defence against silent misreads: what a file says about a meeting must show in what was read.
import { isDeepStrictEqual } from 'node:util';
import type { Wording } from '#contracts/language';
import { MAX_WEEKS_PER_TERM } from '#contracts/values';
import { note } from '#contracts/words/import-notes';
import { ifReadable, quoted } from '../files/unreadable';
import { parseClockTimes } from '../grammar/clock';
import { parseDates } from '../grammar/dates';
import { parseSections } from '../grammar/sections';
import { withPlainPunctuation } from '../grammar/spelling';
import { saysWhen, scanPhrase, type TimePhrase } from '../grammar/time-phrase';
import { parseWeeks } from '../grammar/weeks';
import { PERSON } from './course-block';
import { NOT_TAKEN, type RowPattern, TAKEN } from './interpret-row';
import type { Row } from './reader';
import { lacksWeeks, type TermFrame, WEEKS_PER_YEAR } from './row-days';

const MAX_PHRASES_PER_TEXT = 5;
const EARLIEST_USUAL_START = '07:00';
/** `1-8`, `1,3,5` or `单1-15`, but not the room `楼2-10` or `B-12`. */
const BARE_WEEKS =
  /(?<![\p{L}\d:./-])[单双连]?(?:\d\d?-\d\d?|\d\d?, ?\d\d?, ?\d\d?)(?![\p{L}\d:./-])/u;
const ROTA =
  /\bweeks? [ab]\b|\b[ab] weeks?\b|^\(?(?:odd|even)\)?$|[前后]半学期|(?:first|second) half/i;
const EXCEPTION =
  /\b(?:from|until|till|starting|starts|begins|except|excluding|no class)\b|除|停课|[起止]$/i;
const ONLY_A_PLACE = /^(?:room|rm\.?|hall) ?\w*\d\w*$|^\p{sc=Han}*[楼室]\w*\d[\w-]*$/iu;

function phrasesIn(text: string, depth = MAX_PHRASES_PER_TEXT): TimePhrase[] {
  const phrase = scanPhrase(text);
  if (!saysWhen(phrase) || depth === 1) return [phrase];
  return [phrase, ...phrasesIn(phrase.leftovers.join(' | '), depth - 1)];
}

interface ReadRow {
  row: Row;
  patterns: RowPattern[];
  frame: TermFrame;
}

function areWeeksUsed(weeks: string, { row, patterns, frame }: ReadRow): boolean {
  if (withPlainPunctuation(row.weeks ?? '').includes(weeks)) return true;
  const said = ifReadable(() => parseWeeks(weeks, WEEKS_PER_YEAR, WEEKS_PER_YEAR)) ?? [];
  if (!patterns.some(({ dates }) => dates) || frame.weekOne) {
    return patterns.every((pattern) => pattern.weeks.every((week) => said.includes(week)));
  }
  return /\d/.test(weeks) || said.length === WEEKS_PER_YEAR;
}

/** A lone date beside known weeks is when the course was chosen, or the like. */
function areDatesUsed({ dates = '', leftovers }: TimePhrase, reading: ReadRow): boolean {
  const { row, patterns, frame } = reading;
  if (lacksWeeks(row) || leftovers.some((words) => EXCEPTION.test(words))) return false;
  if (withPlainPunctuation(row.dates ?? '').includes(dates)) return true;
  const said = ifReadable(() => parseDates(dates, frame)) ?? [];
  const held = patterns.flatMap((pattern) => pattern.dates ?? []).sort();
  const [first = '', last = ''] = [held[0], held.at(-1)];
  return said.every(([from, to]) =>
    from === to ? to < first || last < from : held.length > 0 && from <= first && last <= to,
  );
}

function unusedPartOf(phrase: TimePhrase, reading: ReadRow): string | undefined {
  const { row, patterns } = reading;
  const { weeks, dates, times, sections, alternation } = phrase;
  const isHeld = (field: 'times' | 'sections', read: () => unknown): boolean =>
    patterns.some((pattern) => isDeepStrictEqual(pattern[field], ifReadable(read)));
  if (weeks && !areWeeksUsed(weeks, reading)) return weeks;
  if (dates && !areDatesUsed(phrase, reading)) return dates;
  if (alternation && !row.alternation) return alternation;
  if (times && !row.times?.includes(times) && !isHeld('times', () => parseClockTimes(times))) {
    return times;
  }
  // In America a section is a group of a course.
  const isGroup = /section/i.test(sections ?? '');
  if (sections && !isGroup && !isHeld('sections', () => parseSections(sections)[0]))
    return sections;
  return undefined;
}

function unusedIn(text: string, reading: ReadRow): string | undefined {
  const phrases = phrasesIn(text);
  const part = phrases.map((phrase) => unusedPartOf(phrase, reading)).find(Boolean);
  const rest = withPlainPunctuation(phrases.at(-1)?.leftovers.join(' ') ?? '');
  const numbers = lacksWeeks(reading.row) ? BARE_WEEKS.exec(rest)?.[0] : undefined;
  const isSections = numbers === reading.row.sections;
  const isOneDate = reading.patterns.flatMap(({ dates }) => dates ?? []).length === 1;
  const qualifier = ROTA.exec(rest) ?? (isOneDate ? EXCEPTION.exec(rest) : null);
  return part ?? qualifier?.[0] ?? (isSections ? undefined : numbers);
}

function isUnlikelyName(name: string): boolean {
  const phrase = scanPhrase(name);
  const saysOnlyWhen = phrase.leftovers.length === 0 || /^[(（]\d.*[)）]$/.test(name);
  return !/\p{L}/u.test(name) || saysOnlyWhen || ONLY_A_PLACE.test(name) || PERSON.test(name);
}

function isCutShort({ row, patterns, frame }: ReadRow): boolean {
  const said = ifReadable(() => parseWeeks(row.weeks ?? '', frame.weeks, WEEKS_PER_YEAR)) ?? [];
  return !patterns.some(({ dates }) => dates) && said.some((week) => week > MAX_WEEKS_PER_TERM);
}

/** A title may hold such a word, as "Waiting for Godot" does. */
function unusedStatus({ name, status = '', source = [] }: Row): string | undefined {
  if (status.trim() !== '') return TAKEN.test(status) ? undefined : status;
  const asides = name.match(/[(（[【].*?[)）\]】]|^\w+:|(?<= )\w+ed$/g) ?? [];
  const others = source.map((text) => text.replace(name, ''));
  return [...asides, ...others].find((text) => NOT_TAKEN.test(text));
}

/** Why a row that was read may have been misread. */
export function doubtsAbout(reading: ReadRow): Wording[] {
  const { row, patterns } = reading;
  const { source, doubt, times = '' } = row;
  const [{ name, times: held } = { name: '' }] = patterns;
  if (!source) return doubt ? [doubt] : [];

  const words = [
    ...[name, ...source].map((text) => unusedIn(text, reading)),
    // A room's own numbers often look like weeks, so there only words count.
    unusedPartOf(scanPhrase(row.location ?? ''), reading),
    unusedStatus(row),
  ];
  const isEarly = held && held.start < EARLIEST_USUAL_START && !/[ap]\.?m|[上早]/i.test(times);
  return [
    doubt,
    isUnlikelyName(name) && note('unlikely-name', { text: quoted(name) }),
    ...[...new Set(words)].map((one) => one !== undefined && note('unused', { text: quoted(one) })),
    row.alternation !== undefined && lacksWeeks(row) && note('odd-weeks-assumed'),
    isCutShort(reading) &&
      note('weeks-cut', { max: MAX_WEEKS_PER_TERM, text: quoted(row.weeks ?? '') }),
    isEarly && note('early-morning', { text: quoted(times) }),
  ].flatMap((one) => (one ? [one] : []));
}
