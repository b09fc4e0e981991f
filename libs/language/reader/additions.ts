import { hasTimeWord } from '../dates/left-over';
import { numberOf } from '../dates/numbers';
import { spansOfAll } from '../dates/read-date';
import { minutesIn } from '../dates/when';
import { cue, firstOf, type TextSpan, without } from '../patterns';
import type { Addition, Request } from '../request';
import { folded } from '../spelling';
import * as cues from './addition-cues';
import { evidenceFor } from './addition-evidence';
import { kindOf } from './addition-kind';
import { IMPORTANT, UNIMPORTANT } from './changes';
import { type Clause, hasOnlyAnEnd, isOneList, timingOf } from './clause';
import { titleIn } from './title';

const REPEATING = cue(
  '重复',
  '(?:and )?(?:(?:set|make) it )?(?:to )?(?:repeat|reo?c?cur)\\w*, always',
);
/** What is no part of a title, besides the words that ask for any addition. */
const FRAMES: Record<Addition, RegExp[]> = {
  assignment: [
    UNIMPORTANT,
    IMPORTANT,
    cues.AT_A_LESSON,
    cues.DUE,
    /(?<=T)要?交(?![流换通响谊际互易])/,
  ],
  habit: [UNIMPORTANT, IMPORTANT],
  exam: [UNIMPORTANT, IMPORTANT, cues.REVISING],
  chapters: [cues.PARTS, cues.SPLITTING],
  event: [REPEATING],
  reminder: [],
  todo: [cue('截止 ddl', 'due, deadline')],
  course: [cues.NEW_COURSE],
};
const PRIORITIES = { low: UNIMPORTANT, high: IMPORTANT };
/** With no other title, "set an alarm" is called that. */
const OWN_NAME =
  /(?:timer|alarm|alert|reminder|notification|event|entry|wake me(?: up)?|^(?:remind|ping)(?= me)|(?<=have a )deadline|闹[钟铃]|叫醒?我|提醒(?!我))/;

/** Words that qualify a time, where the grammar of dates did not take them. */
const QUALIFYING = cue(
  '(?<=T)\\d{3,4}$ (?<=T).{1,2}小时 除了 除外 (?<=T)或 (?<![班课会])到(?=T)',
  '(?<=T,? )(?:except|unless|until|till|or|(?:for|half|to|by) \\d+(?= ?$|,)), (?<=T )\\d\\d?(?= ?$|,| [T_]), (?:for|at) \\d\\d?(?= T), (?<=T,? (?:from |at )?)\\d\\d? ?(?:to|-|till?|until) ?\\w+, (?:this|that) date, (?<=T.* )(?:back|done|over|ends?|off)(?= T), (?:next|last)(?= T), (?<=T )(?:not \\d+|hundred|advance), (?<=^[_ ]*)(?:after|before) (?:work|class|school)',
);
/** How long an exam or a talk takes, which is not how long to prepare for it. */
const LASTS = /^(?:an? )?L+ (?!of|for|to)|T for L+$|L long|考试?L+$/;
const A_TALK = /L (?:presentation|speech|talk|pitch|take.?home)|L的(?:展示|演讲|汇报|答辩|pre)/;
const EACH = cue(
  '(?:每|一)[篇份个套章道张节][要得_]*L 各[要得_]*L',
  '(?<=L )(?:each|apiece|per|an? [a-z]+), each(?= [a-z _]*L)',
);
const HOW_MANY =
  /^(?:[a-z]+ |[写做看读刷])?([2-9]|two|three|four|five|[两三四五六七八九])(?: [a-z ]+s\b|[篇份个套章道张节])|^\D*(\d+ (?:and|&) \d+)\D*$/;

const hasRoom = (kind: Addition): boolean => kind === 'course' || kind === 'event';

/** In "remind me tonight about tomorrow's meeting", tomorrow is part of the title. */
function withoutTopicTimes(clause: Clause): Clause {
  const { text, shape, times } = clause;
  const spans = spansOfAll(times);
  const [own, ...others] = times;
  // After "remind me on Friday that", another day says what it is about.
  const isMatter = (span: TextSpan): boolean =>
    others.some((time) => time.spans.includes(span) && !time.date?.rrule) &&
    /T (?:about|that|to|for) (?!.*(?:and|again|then|or|,) )|(?:for|about) $|T提醒我$|T remind me (?:of|about|that) (?!.*(?:and|,) )/.test(
      shape.slice(0, span.start),
    );
  const isTopic = (span: TextSpan): boolean =>
    isMatter(span) ||
    ((/'s$/.test(folded(text.slice(span.start, span.end))) || text[span.end] === '的') &&
      (others.length > 0 || span !== own?.spans[0]));
  const topics = spans.filter(isTopic);
  if (topics.length === 0 || topics.length === spans.length) return clause;
  const kept = times
    .map((time) => ({ ...time, spans: time.spans.filter((span) => !topics.includes(span)) }))
    .filter((time) => time.spans.length > 0);
  const marked = topics.reduce(
    (soFar, { start, end }) =>
      soFar.slice(0, start) +
      clause.plain.slice(start, end).replace(/\S+$|\b[ap]m\b/g, (word) => 'x'.repeat(word.length)) +
      soFar.slice(end),
    shape,
  );
  return { ...clause, ...timingOf(text, kept), shape: marked };
}

function withoutFrames(kind: Addition, shape: string): string {
  const asking = cues.isAsked(shape) ? cues.ASKING_TO_ADD : [];
  const weak = hasRoom(kind) || /calend|event/.test(shape) ? [cues.PUT] : [];
  const rest = without(
    [...asking.slice(0, 2), ...FRAMES[kind], ...asking.slice(2), ...weak],
    shape,
  );
  // What has no room or no length keeps those words in its title.
  if (hasRoom(kind) || kind === 'exam') return rest;
  return rest.replace(kind === 'reminder' ? /[RL]/g : /R/g, 'x');
}

/** "Before Thursday's class" says when as much as a time does. */
function deadlineWords({ text, shape, when = '' }: Clause): string | undefined {
  const lesson = cues.AT_A_LESSON.exec(shape);
  const words = lesson ? text.slice(lesson.index, lesson.index + lesson[0].length) : '';
  return lesson?.[0].includes('T') ? words : `${when} ${words}`.trim() || undefined;
}

/** "On Monday, and make it repeat" is weekly. */
const isMadeWeekly = ({ shape, repeats, dates }: Clause): boolean =>
  REPEATING.test(shape) &&
  !repeats &&
  dates.length === 1 &&
  dates.every(({ phrase }) => phrase.weekdays && !phrase.week);

function timeWords(kind: Addition, clause: Clause): string | undefined {
  const { when = '' } = clause;
  if (kind === 'assignment') return deadlineWords(clause);
  if (kind === 'event' && hasOnlyAnEnd(clause) && !/until|til/i.test(when)) return `until ${when}`;
  return isMadeWeekly(clause) ? `${when} weekly` : clause.when;
}

/** A word about time or length that the entry does not hold would make it a wrong one. */
function isEveryTimeRead(kind: Addition, clause: Clause, rest: string): boolean {
  const { shape, times, dates, lengths } = clause;
  return (
    dates.length === times.length &&
    (lengths.length < 2 || kind === 'reminder') &&
    isOneList(clause) &&
    !/\bor\b/i.test(clause.when ?? '') &&
    (!REPEATING.test(shape) || clause.repeats || (kind === 'event' && isMadeWeekly(clause))) &&
    !hasTimeWord(rest) &&
    !QUALIFYING.test(rest)
  );
}

/** "3 worksheets, an hour each" take three hours. Of an unknown number, the length is asked for. */
function lengthOf(
  kind: Addition,
  title: string,
  { shape, lengths: [length], repeats }: Clause,
): string | undefined {
  if (kind === 'reminder' || (kind === 'exam' && LASTS.test(shape))) return undefined;
  if (kind === 'assignment' && A_TALK.test(shape)) return undefined;
  const isForEach =
    kind === 'assignment' && !repeats && EACH.test(without(cues.AT_A_LESSON, shape));
  if (!isForEach) return length;
  const [, count, pair] = HOW_MANY.exec(folded(title)) ?? [];
  const minutes = (minutesIn(length) ?? 0) * (pair ? 2 : numberOf(count));
  return minutes > 0 ? `${minutes} minutes` : undefined;
}

/** Something new. What is left without its times, its length and the words that ask is its title. */
export function readAddition(whole: Clause, before?: Request): Request | undefined {
  const clause = cues.REMIND.test(whole.shape) ? withoutTopicTimes(whole) : whole;
  const { plain, shape, times, places, notice } = clause;
  const found = kindOf(clause, folded(titleIn(clause, shape)));
  // "Remind me to call at 5 and to leave at 6".
  const continues =
    before?.kind === 'reminder' && !cues.isAsked(shape) && !cues.APPOINTMENT.test(shape);
  const kind = found === 'event' && continues ? 'reminder' : found;

  const rest = withoutFrames(kind, shape);
  const ownName = times.length > 0 && !before && OWN_NAME.exec(plain)?.[0].replace(/d$/, 'der');
  // "Remind me an hour before" is of what was named last.
  const topic = before?.kind === 'find' && notice && times.length === 0 && before.what;
  const what = titleIn(clause, rest) || topic || ownName;
  if (!what || !isEveryTimeRead(kind, clause, rest)) return undefined;
  const evidence = evidenceFor({ ...clause, kind: found, title: folded(what), rest });
  if (evidence === 'none') return undefined;

  const [, chinese, english] = cues.PARTS.exec(shape) ?? [];
  return {
    kind,
    what,
    when: timeWords(kind, clause),
    length: lengthOf(kind, what, clause),
    to: chinese ?? english,
    place: hasRoom(kind) ? places[0] : undefined,
    notice,
    priority: FRAMES[kind].includes(IMPORTANT) ? firstOf(PRIORITIES, shape) : undefined,
    isUnsure: evidence === 'unsure',
  };
}
