import { likeness, thingsNamed, wordingOf } from '../names';
import type { Addition } from '../request';
import { occurrenceOf } from '../resolver/things';
import { whensIn } from '../resolver/when';
import type { Setting } from '../setting';
import { folded } from '../spelling';
import {
  APPOINTMENT,
  DUE,
  ENTER,
  NEW_COURSE,
  NOTE,
  OWN,
  REMIND,
  WEAK_ENTER,
  WORK,
} from './addition-cues';
import type { Clause } from './clause';
import { cue } from './cue';
import { DENYING, factsOf, OF_OTHERS, UNCERTAIN } from './moods';
import { namingIn } from './naming';

// Any words can be a title, so a time beside them is not enough to add something.

/** An opinion, a story, or an order that is meant for some other machine. */
const COMMENTING = cue(
  '好[累烦难困爽无想] 太.{1,5}了 死了 真[的是好] 居然 竟然 怎么 天气 下雨 [开关]门 已经 过(?=$|[了,]) (?<![约报定排接加多置留])了$ 上学期 以前 去年 小时候 了(?=[^,]{0,2}L) 觉得 讨厌 喜欢 总是 一般',
  `was, were, had, spent, slept, took, wasted, they, someone, ends, ended, (?<=\\bi (?:just )?)(?!picked|signed|booked|scheduled|added|need)\\w+ed, went, did, used to, hate, love, miss, sucks?, (?<=(?:is|are|'s|'m|be) )so \\w+, too, weather, rain\\w*, forecast, temperature, traffic, news, closes, closed, opens, feel\\w*, seems?, usually, always, wait for, excited,
  (?<!there )(?:is|are) (?!(?:on|at|in|due|from|a|an|my|now|having|meeting|going|set|scheduled)\\b)[a-z]+(?!.*(?:birthday|day)), (?<!\\bi |we )has, (?:shopping|grocery|play) ?list`,
);
const ORDERING =
  /^(?:\w+ )?(?:please )?(?:reserve a|recommend|list|find|play|turn|switch|order|show|tell|search|look|give|send|get|check|open|start|stop|dim|brew|make|book|set|wake|put|post|tweet|email|text|call me|read me|i (?:want|need|would like) (?:(?!to )|to (?:hear|listen|know|order|book)))\b/;
/** A diary's entry is a name. These show that what is left is a sentence which was not understood. */
const NO_NAME =
  /\b(?:instead|supposed|actually|will|was|not|than|because|after$|before$)\b|\w \w+(?:ed|ing)$(?<!meeting|training|wedding|tutoring|shopping|reading|evening|morning|screening|climbing|swimming|sitting|volunteering|advising|opening)|\d-[a-z]/;
const OTHER_REQUEST = cue(
  '删 取消 挪 [改调延推换][到至成为迟期] 提前到 停课 清空 [别不]要?再?安?排 空出来 最多',
  'delete, cancel(?:l?ed)?, moved?, rescheduled?, postponed?, pushed, extended, clear, remove, everything',
);
const MAX_BARE_TITLE_WORDS = 4;
const MAX_BARE_TITLE_LENGTH = 8;

/** "You forgot to remind me", or something for a list that is not ours. */
const NO_REQUEST = /你[^,]*[了过]|\b(?:you (?:forgot|did)|stop)\b|list\b(?<!my list|do list)/;
const BREATH = /[,;]|(?<=\p{Script=Han}) (?=\p{Script=Han})/u;

/** It says "add", "remind me" or the like. */
export const isAsked = ({ shape }: Clause): boolean =>
  [ENTER, NEW_COURSE, NOTE, REMIND].some((words) => words.test(shape));

/** Whether the words surely add nothing. `rest` is the clause's shape without the words that ask. */
export function addsNothing(clause: Clause, rest: string, title: string): boolean {
  const { shape } = clause;
  if (isAsked(clause)) {
    const opening = shape.slice(0, Math.max(0, shape.search(REMIND), shape.search(ENTER)));
    const isDenied = DENYING.test(/reminder that/.test(shape) ? shape : opening);
    return (
      isDenied ||
      NO_REQUEST.test(shape) ||
      (OTHER_REQUEST.test(rest) && !OTHER_REQUEST.test(folded(title)))
    );
  }
  const facts = factsOf({ ...clause, shape: rest });
  const timed = facts
    .split(BREATH)
    .filter((part) => /[TL]/.test(part))
    .join();
  const isBare = clause.times.length + clause.lengths.length === 0;
  return (
    isBare ||
    DENYING.test(timed) ||
    COMMENTING.test(timed) ||
    OF_OTHERS.test(facts) ||
    OTHER_REQUEST.test(rest)
  );
}

function isLikeDiaryEntry({ shape, times }: Clause, title: string): boolean {
  const dates = times.flatMap(({ date }) => date ?? []);
  const [isNamed, isOwn, isPut] = [
    APPOINTMENT.test(shape),
    OWN.test(shape),
    WEAK_ENTER.test(shape),
  ];
  const isShort = /\p{Script=Han}/u.test(title)
    ? title.length <= MAX_BARE_TITLE_LENGTH
    : title.split(' ').length <= MAX_BARE_TITLE_WORDS;
  const hasDay = dates.some(({ isTimeOnly }) => !isTimeOnly);
  const hasClock = dates.some(({ phrase }) => phrase.clock);

  const isBareOrder =
    /^\w+ (?:the|an?|my|some|me) /.test(shape) && !isOwn && !isPut && !(hasDay && hasClock);
  const isOrder =
    ORDERING.test(shape) &&
    !(isNamed && /^(?:\w+ )?(?:please )?(?:play|book|make|set|put|i)\b/.test(shape));
  if (isBareOrder || isOrder || NO_NAME.test(folded(title))) return false;
  return hasClock
    ? isNamed || isOwn || (isShort && hasDay)
    : isNamed && (isShort || isOwn || isPut);
}

/** Words about something that the student has may be a change or a report that was not understood. */
function isSureEvent(clause: Clause, title: string, setting: Setting): boolean {
  const [first = '', ...more] = title.split(' ');
  const [day] = more.length > 0 ? whensIn(clause.when, setting) : [];
  const isKnown =
    day && thingsNamed(first, ['event'], setting).some(({ id }) => occurrenceOf(id, day, setting));
  return !isKnown && isLikeDiaryEntry(clause, title);
}

function isSureAssignment({ plain, shape }: Clause, title: string, setting: Setting): boolean {
  if (DUE.test(shape) || /[交前]|\b(?:by|before)\b/.test(plain)) return true;
  const isLikeWork = WORK.test(shape) || OWN.test(shape) || /[要得]|\bneed\b/.test(plain);
  return isLikeWork && thingsNamed(title, ['goal'], setting).length === 0;
}

function isSureExam({ shape, times }: Clause, title: string, setting: Setting): boolean {
  const { what = '', things, unread } = namingIn(folded(title), ['goal'], setting);
  const isKnown =
    things.some(({ name }) => likeness(wordingOf(what), wordingOf(name)) === 1) &&
    unread.some((run) => /\D/.test(run));
  const isSomeoneElses = /\w's (?:\w+ )?(?:exam|test|quiz|midterm|final)/.test(shape);
  // "I have an exam tomorrow" says too little to plan for.
  const isVague =
    /^(?:考试|exam|test)$/i.test(title) && !times.some(({ date }) => date?.phrase.clock);
  return !isKnown && !isSomeoneElses && !isVague;
}

/** Whether to add it at once. If not, it is only offered. */
export function isSure(kind: Addition, clause: Clause, title: string, setting: Setting): boolean {
  const { shape, times } = clause;
  if (isAsked(clause)) return true;
  if (UNCERTAIN.test(factsOf(clause)) || (times.length === 0 && !WORK.test(shape))) return false;
  if (kind === 'event') return isSureEvent(clause, title, setting);
  if (kind === 'assignment') return isSureAssignment(clause, title, setting);
  if (kind === 'exam') return isSureExam(clause, title, setting);
  return kind !== 'todo' || /due|deadline|交|截止|ddl/.test(shape);
}
