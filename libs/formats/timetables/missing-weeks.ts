import type { Wording } from '#contracts/language';
import { MAX_WEEKS_PER_TERM } from '#contracts/values';
import { note } from '#contracts/words/import-notes';
import { daysBetween } from '#time/dates';
import { ifReadable, quoted } from '../files/unreadable';
import { parseDates } from '../grammar/dates';
import { scanPhrase } from '../grammar/time-phrase';
import { reasonToLeaveOut } from './interpret-row';
import type { Findings, Row } from './reader';
import { lacksWeeks, type TermFrame } from './row-days';

const MIN_DAYS_OF_TERM = 28;
/** The ranges in such a title are no teaching dates. */
const OTHER_PERIOD = /exam|break|holiday|vacation|reading|regist|enrol|考试|放假|选课/i;

/** What the titles say of when the whole table holds: a range, or words that narrow it somehow. */
function periodsIn(titles: string[], frame: TermFrame): { text: string; fields?: Partial<Row> }[] {
  const phrases = [...new Set(titles)].filter((title) => !OTHER_PERIOD.test(title)).map(scanPhrase);
  return phrases.flatMap(({ dates, weeks, day }) => {
    const [[first, last] = ['', '']] = ifReadable(() => parseDates(dates ?? '', frame)) ?? [];
    const days = daysBetween(first, last);
    if (dates && days >= MIN_DAYS_OF_TERM && days <= MAX_WEEKS_PER_TERM * 7) {
      return [{ text: dates, fields: { dates } }];
    }
    if (weeks && /\d ?- ?\d/.test(weeks) && !dates) return [{ text: weeks, fields: { weeks } }];
    // A lone date is when the page was printed, unless it is a weekday's own.
    const text = weeks ?? (days !== 0 || day ? dates : undefined);
    return text ? [{ text }] : [];
  });
}

/** Rows without weeks take them from the title, or else meet every week if nothing speaks against it. */
export function withMissingWeeks(findings: Findings, frame: TermFrame): Findings {
  const { rows, titles = [], notes = [] } = findings;
  const lessons = rows.filter((row) => !row.fault && !reasonToLeaveOut(row));
  const lacking = new Set(lessons.filter(lacksWeeks));
  if (lacking.size === 0) return findings;

  const amended = (fields: Partial<Row>, assumption: Wording): Findings => ({
    ...findings,
    rows: rows.map((row) => (lacking.has(row) ? { ...row, ...fields } : row)),
    notes: [...notes, assumption],
  });
  const [period, ...others] = periodsIn(titles, frame);
  if (period?.fields && others.every(({ text }) => text === period.text)) {
    return amended(period.fields, note('within-period', { text: quoted(period.text) }));
  }
  if (period)
    return amended({ doubt: note('unused', { text: quoted(period.text) }) }, note('every-week'));

  const haveOthers = lessons.some(({ weeks = '', dates }) => /\d/.test(weeks) || dates);
  const isSuspect = haveOthers && lacking.size * 2 >= lessons.length;
  return amended(isSuspect ? { doubt: note('unlike-the-others') } : {}, note('every-week'));
}
