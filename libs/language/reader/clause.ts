import { type Mention, mentionsIn, spansOfAll, type When } from '../dates/read-date';
import { type Length, lengthsIn } from '../dates/read-length';
import { blanked, cue, spansOf, without, wordsAt } from '../patterns';
import type { Setting } from '../setting';
import { folded } from '../spelling';

/** What some words say about when. */
interface Timing {
  times: Mention[];
  /** Those of the times that were understood. */
  dates: When[];
  /** The words of the times. */
  when?: string;
  hasClock: boolean;
  repeats: boolean;
}

/** Some words of a message, with the times, lengths and rooms among them found. */
export interface Clause extends Timing {
  /** As written. */
  text: string;
  plain: string;
  /** `plain`, with each character of a time as T, a length as L, a room as R and idle words as _. */
  shape: string;
  lengths: string[];
  places: string[];
  notice?: string;
  setting: Setting;
}

const REMINDING = cue(
  '提醒 叫我 通知我',
  'remind\\w*, alarm, alert, notif\\w+, ping, tell me, let me know',
);
const NOTICE = cue(
  '提?前L+(?:[和、及](?:提前)?L+)*[各都]?',
  '(?:L+(?: before)?(?:,| and) )*(?:L+|the day) (?:before(?:hand)?|early|earlier|ahead|in advance|prior)(?: (?:to )?that \\w+$)?',
);
/** Beside these a length says when, not how long. */
const OPENS_A_TIME =
  /(?:(?<!put |putting |got |get )\bin|\bafter|\bwithin|\bevery|(?:timer|alarm|reminder) for) (?:about |like |the next )?$|(?<![超不])过$|每$/;
const CLOSES_A_TIME =
  /^ ?(?:ago\b|from now(?! on)|later\b|[之以]?[后内]|的?(?:闹钟|提醒|计时|倒计时))/;
const ABOUT_A_LENGTH = cue(
  '(?:大概|大约|约|估计|预计|可能|也许|差不多|应该|~)(?=[得要需花写做用有还再多]{0,4}L) (?<=L)(?:左右|上下|的样子|吧)',
  '(?:about|abt|around|roughly|approx\\w*|(?<!more )like|maybe|probably|prob(?:s|ly)?|perhaps|usually|at least|est\\w*|might|thinking|figure|guessing|(?:should|wo)n.?t (?:take|be) (?:me )?(?:more|longer) than)(?= (?:(?:takes?|need|like|about|abt|me) )*~?L), (?<=L )(?:or so|ish|i think|i guess|maybe), (?<=L)-?ish',
);
const SAME_TIME = cue(
  '(?:时间|地点|教室)(?:都|也)?不变 还是(?:那个?|老|原来的?)(?:点|时间|地方) 老时间',
  'same (?:time|hours|room|place|day)(?! next| tomorrow), for the rest of (?:the )?(?:term|semester), from now on, going forward, for good(?=\\W*$)',
);
/** "It isn't due until Monday" denies nothing. */
const NOT_UNTIL = /(?:n'?t|not)(?= due (?:until|till?) )|(?<=(?:n'?t|not) due )(?:until|till?)/;
const SECOND_THOUGHT = /^(?:wait,? no|no,? wait|oh wait)\b/;
/** When work was set says nothing of when it is due. */
const WHEN_SET = cue(
  '(?:今天|昨天)(?=.{0,5}(?:布置|留了|发了))',
  '(?<=assigned[^,]{0,40})(?:today|yesterday)',
);
const FAREWELL = cue(
  '周末愉快 [下周明后天一二三四五]{2,3}见',
  '(?:enjoy|(?<!i |we )have an?)(?: [a-z]+){1,2} (?:weekend|day|break|week)(?=[.!]|$), see you [a-z ]{3,20}(?=[.!,]|$)',
);
/** What a notice says besides its news. */
const AS_USUAL = cue(
  '^@\\S+ [^,;。]*(?:正常|照常|恢复)上课 (?<=[,;。 ])[^,;。 ]*(?:照[常旧]|正常|继续)[上去]?$',
  '(?<=[,;.] )[^,;.]*(?:as (?:usual|normal)|back to normal|resumes?)[^,;.]*',
);
const QUOTED = /["“][^"”]*["”]/;
const ROOM = new RegExp(
  [
    '(?<=\\b(?:in|at|to|of|is|now|from) |@ ?|T,? )(?:room |rm )?(?!(?:ch|chapter|week|page|part|unit|lab|quiz|for|the|at|by|like|about|most|least|or|half|and|to|in|not|after|before)\\b)[a-z]+(?: (?:hall|building|room))? ?-?[a-z]?\\d{1,4}[a-z]?(?![\\w:%])',
    '(?<=\\b(?:is|be|moved|held|to|now) (?:on |over )?)(?:online|zoom)\\b|(?<=[改换][到成为]?)线上',
    '\\b(?:room|rm) ?[a-z]?\\d{1,4}[a-z]?\\b',
    '(?:[一二三四五六东西南北]教|教[一二三四五六七八九\\d]|(?:(?![在到为是成至去改换点室])\\p{Script=Han}){1,3}[楼馆房])-?[a-z]?-?\\d{3,4}|(?<=[在到为成至]|[^a-z] )[a-z]\\d?-?\\d{3}(?!\\d)',
  ].join('|'),
  'u',
);

/** They are read again alone, so "meeting for twelve" and "mondays meeting" must keep their sense. */
function wordsAlone(text: string, { spans, date }: Mention): string {
  const words = spans.map(({ start, end }) => {
    const isHour = date?.phrase.clock && /\bfor $/i.test(text.slice(0, start));
    return `${isHour ? 'at ' : ''}${text.slice(start, end)}`;
  });
  return date?.rrule ? words.join(' ') : words.join(' ').replace(/(?<=[a-z]day)s$/i, '');
}

export function timingOf(text: string, times: Mention[]): Timing {
  const words = times.map((time) => wordsAlone(text, time));
  const dates = times.flatMap(({ date }) => date ?? []);
  return {
    times,
    dates,
    when: words.join(/\p{Script=Han}/u.test(text) ? '和' : ' and ') || undefined,
    hasClock: dates.some(({ phrase }) => phrase.clock),
    repeats: dates.some(({ rrule }) => rrule),
  };
}

/** Times with other words between them may each be said of something else. */
export const isOneList = ({ shape, times }: Clause): boolean =>
  times.length < 2 || shape.match(/T(?:[T ,、&+和跟_]|and)*/g)?.length === 1;

/** "Work until 5" does not say when it starts. */
export const hasOnlyAnEnd = ({ plain, dates, hasClock }: Clause): boolean =>
  hasClock &&
  dates.every((date) => date.kind !== 'range') &&
  /^\D*(?:\b(?:until|till?) |[班课会]到)\d/.test(plain);

export function clauseOf(text: string, setting: Setting): Clause {
  const plain = folded(text);
  const amounts = lengthsIn(text);
  const notices = REMINDING.test(plain) ? spansOf(NOTICE, blanked(plain, amounts, 'L')) : [];
  const isLength = ({ start, end, isInDays }: Length): boolean =>
    !isInDays &&
    !notices.some((notice) => notice.start <= start && start < notice.end) &&
    !OPENS_A_TIME.test(plain.slice(0, start)) &&
    !CLOSES_A_TIME.test(plain.slice(end));
  const lengths = amounts.filter(isLength);

  const marked = blanked(blanked(plain, notices, '_'), lengths, 'L');
  const measured = without(
    [NOT_UNTIL, SECOND_THOUGHT, WHEN_SET, FAREWELL, AS_USUAL, SAME_TIME, ABOUT_A_LENGTH],
    marked,
  );
  const timesIn = (words: string): Mention[] => mentionsIn(words.replace(/[L_]/g, '#'), setting);
  // A time in quotation marks is part of a title, unless it is the only one.
  const unquoted = QUOTED.test(measured) ? timesIn(without(QUOTED, measured)) : [];
  const times = unquoted.length > 0 ? unquoted : timesIn(measured);
  // 不是 makes a time unreadable, and tells a change which one is the old.
  const timed = blanked(measured, spansOfAll(times), 'T').replace(/TT/g, (marks, at: number) =>
    plain.startsWith('不是', at) ? '不是' : marks,
  );
  const rooms = spansOf(ROOM, timed);
  return {
    ...{ text, plain, setting },
    ...timingOf(text, times),
    shape: blanked(timed, rooms, 'R'),
    lengths: wordsAt(text, lengths),
    places: wordsAt(text, rooms),
    notice: wordsAt(plain, notices).join(' ').replace('the day', 'a day') || undefined,
  };
}
