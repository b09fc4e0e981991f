import type { Wording } from '#contracts/language';
import { MAX_NAME_LENGTH } from '#contracts/values';
import { note } from '#contracts/words/import-notes';
import type { Sections } from '#time/slots';
import type { ClockTimes } from '#time/span';
import { clipped, ifReadable, quoted, Unreadable } from '../files/unreadable';
import { parseClockTimes } from '../grammar/clock';
import { parseSections } from '../grammar/sections';
import { collapsed } from '../grammar/spelling';
import { NO_FIXED_TIME, type Row } from './reader';
import { daysOfRow, type RowDays, type TermFrame } from './row-days';

/** Words for a course that the student does not attend. */
export const NOT_TAKEN =
  /\b(?:dropped|drop(?![- ]?in)|withdr[ae]wn?|wait[- ]?list(?:ed)?|waiting|cancell?ed|unregistered|not (?:registered|enrolled)|denied)\b|[已待]退|退[课选]|停开|已?取消|未选[中上]|落选|候补/i;

/** Words for one that goes ahead. Catalogues say whether it has free places. */
export const TAKEN =
  /\b(?:(?:re-?)?(?:enroll?ed|registered)|confirmed|active|approved|allocated|scheduled|current|completed|in progress|audit|open|closed|full|ok|yes)\b|已选|选中|置入|正常|正选|已?确认|已排|在读|初修|重修|已通过|成功/i;

/** Marks for the kind of a course, and the number that 青果 puts before its name. */
const NAME_MARKS = /[★☆◆◇●○■□▲△※]|[【[]调[】\]]|^\[[A-Z]*\d{4}[\w-]*\](?=.)/g;
export const TO_BE_ARRANGED =
  /^(?:tb[ad]|n\/?a|none|arr(?:anged)?|online|asynchronous|to be \w+|does not meet|待定|[-–—\s])*$/i;

type TimeOfDay =
  { sections: Sections; times?: ClockTimes } | { sections?: undefined; times: ClockTimes };

/** A row in numbers. */
export type RowPattern = TimeOfDay & RowDays & { name: string; location: string; teacher: string };

function timesOfDay({ sections = '', times }: Row): TimeOfDay[] {
  if (times && sections === '') return [{ times: parseClockTimes(times) }];
  const runs = parseSections(sections);
  const ownTimes =
    times && runs.length === 1 ? ifReadable(() => parseClockTimes(times)) : undefined;
  return runs.map((run) => ({ sections: run, times: ownTimes }));
}

const tidy = (text = ''): string => clipped(collapsed(text), MAX_NAME_LENGTH).trim();

export const courseNameOf = ({ name }: Row): string => tidy(name.trim().replace(NAME_MARKS, ''));

/** Why a row that can be read is no lesson. */
export function reasonToLeaveOut(row: Row): Wording | undefined {
  const { status = '', fault, day, dates, sections, times } = row;
  if (NOT_TAKEN.test(status)) return note('marked', { text: quoted(status) });
  const isOpen = (text = ''): boolean => TO_BE_ARRANGED.test(text);
  const hasNoTime = isOpen(sections) && isOpen(times) && (isOpen(day) || Boolean(dates));
  const isUnscheduled =
    fault === undefined ? hasNoTime && row.name !== '' : fault === NO_FIXED_TIME;
  return isUnscheduled ? NO_FIXED_TIME : undefined;
}

export function patternsOf(row: Row, frame: TermFrame): RowPattern[] {
  if (row.fault) throw new Unreadable(row.fault);
  const name = courseNameOf(row);
  if (name === '') throw new Unreadable(note('no-name'));

  const course = { name, location: tidy(row.location), teacher: tidy(row.teacher) };
  const days = daysOfRow(row, frame);
  return timesOfDay(row).flatMap((time) => days.map((day) => ({ ...course, ...day, ...time })));
}
