import { courseIn, isSortAlone, likeness, type Thing, thingsNamed, wordingOf } from '../names';
import type { Addition } from '../request';
import { lessonsOf, occurrenceOf } from '../resolver/things';
import { whensIn } from '../resolver/when';
import type { Setting } from '../setting';
import { folded } from '../spelling';
import { APPOINTMENT, DUE, ERRAND, EXAM, isAsked, OWN, PUT, REMIND, WORK } from './addition-cues';
import type { Clause } from './clause';
import { cue, spansOf } from './cue';
import { DENYING, factsOf, OF_OTHERS, PAST, UNCERTAIN } from './moods';
import { namingIn } from './naming';

// Any words can be a title, so a time beside them is not enough to add something. Either the
// message asks for it, or it has the form of a diary's entry: a name, not a sentence, with its time.

/** `unsure` is only offered, in a form. */
export type Evidence = 'sure' | 'unsure' | 'none';

const MAX_NAME_WORDS = 2;
const MAX_NAME_CHARACTERS = 8;
const HAN = /\p{Script=Han}/u;
const BREATH = /[,;]|(?<=\p{Script=Han}) (?=\p{Script=Han})/u;

/** Words of grammar that no name has. */
const OF_A_SENTENCE = cue(
  '[了很太真挺都又就才也是想死祝](?![极职题业诊]) 好(?!友) [满下]课 ^[两三四五几]?[门节](?![日目诊])',
  `i, me, you, u, your, we, s?he, it(?! in), they, that, this, these, is, are, be, been, am, has, does, will, would, should, can,
  so, too, very, much, more, than, but, because, when, what, how, why, instead`,
);
const OTHER_REQUEST = cue(
  '删 取消 挪 [改调延推换][到至成为迟期] 提前到 停课 清空 [别不]要?再?安?排 空出来 最多 [翘逃]',
  'delete, cancel\\w*, is off, moved?, rescheduled?, postponed?, pushed, extended, clear, remove, erase, skip\\w*, everything',
);
/** What people ask of a voice assistant, and what happens with no part of the student's. */
const NOT_OURS = cue(
  '^(?:播放|订|发|关|打开) 天气 ^[下有]?[大小暴雷阵]*[雨雪]$ ^(?:日[出落]|[降升]温|台风|堵车|[停断][电水网]|[开关]门)',
  `^(?:play|turn|order|find|show|send|e-?mail|text|reply|post|hear|listen|start|make coffee|events), weather, forecast, news, traffic, (?:shopping|grocery) list,
  ^(?:\\w+ )?(?:sun(?:set|rise)|moon|tide|rain|snow|\\w*storms?|outage|down)$`,
);
const GOING =
  /^(?:go(?:ing)?|off|be|attend(?:ing)?|see(?:ing)?|taking) (?:(?:to|at) )?(?:(?:an?|the|my) )?/;
const PREPOSITION = / (?:with|w\/?|at|@|in|on|for|to|of|about|from|near|home|-)(?= |$)/;
const DETERMINER = /\b(?:an?|the|my|our|his|her|their|some)\b/;

/** The "team lunch" of "team lunch with Ana", whose last word says what it is. */
function coreOf(title: string): string {
  const [core = ''] = title.replace(GOING, '').split(PREPOSITION);
  return core.replace(/ ?#?\d+$/, '');
}

/** After "the" the word is only the object of a verb, as in "dreading the dentist". */
const endsIn = (sort: RegExp, core: string): boolean =>
  !DETERMINER.test(core) && spansOf(sort, core).at(-1)?.end === core.length;

/** "Trivia" or "pub quiz", but not "Ana leaves". Hours with an end bear out a longer name. */
function isShortName(title: string, hasEnd: boolean): boolean {
  if (HAN.test(title)) return title.length > 1 && title.length <= MAX_NAME_CHARACTERS;
  const core = coreOf(title);
  const isShort = core.split(' ').length <= MAX_NAME_WORDS * (hasEnd ? 2 : 1);
  const mayHaveVerb = !hasEnd && / \w+(?:ed|[^s']s)\b| (?:to|about) /.test(title);
  return isShort && !DETERMINER.test(core) && !mayHaveVerb;
}

/** "I cry every night" tells how things are. */
const isAboutMe = (shape: string): boolean => /^(?:i|we)\b/.test(shape) && !OWN.test(shape);

function isEntry(sort: RegExp, clause: Clause, title: string, setting: Setting): boolean {
  const { shape, plain, times, lengths } = clause;
  const dates = times.flatMap(({ date }) => date ?? []);
  const isKnownSort = endsIn(sort, coreOf(title));
  const isOwn = OWN.test(shape) || PUT.test(shape);
  // In 小李明天三点面试 what stands before the time is who does it.
  const isSubject =
    !isKnownSort && /^[^T]+T+\p{Script=Han}/u.test(shape) && plain.startsWith(title);
  const isInPieces = !plain.includes(coreOf(title)) && !/考$/.test(title);
  if ((isSubject || isInPieces) && !courseIn(title, setting)) return false;
  if (!dates.some(({ phrase }) => phrase.clock ?? phrase.shift?.seconds)) {
    // Of today people mostly tell how it is going: "great practice today".
    const isAhead = dates.some(
      ({ value, rrule, phrase }) => rrule ?? phrase.weekdays ?? value.slice(0, 10) > setting.today,
    );
    return isKnownSort && (isOwn || isAhead || lengths.length > 0);
  }
  if (isKnownSort) return true;
  if (NOT_OURS.test(title) || isAboutMe(shape)) return false;
  const hasEnd = dates.some(({ kind }) => kind === 'range');
  const hasDay = dates.some(({ isTimeOnly, phrase }) => !isTimeOnly && phrase.edge !== 'end');
  const isBare = (hasDay || hasEnd) && !/\b(?:an?|is|so) /.test(shape);
  return OWN.test(shape) || (isBare && isShortName(title, hasEnd));
}

/** Words about something that the student has may be a change or a report that was not understood. */
function isNewEvent({ when }: Clause, title: string, setting: Setting): boolean {
  const [day] = whensIn(when, setting);
  const isThen = ({ kind, id }: Thing): unknown =>
    day && (kind === 'event' ? occurrenceOf(id, day, setting) : lessonsOf(id, [day], setting)[0]);
  const [first = ''] = title.split(' ');
  const events = isSortAlone(title) ? [] : thingsNamed(first, ['event'], setting);
  return ![...events, ...thingsNamed(title, ['course'], setting)].some(isThen);
}

function isNewExam({ times }: Clause, title: string, setting: Setting): boolean {
  const { what = '', things, unread } = namingIn(title, ['goal'], setting);
  const isKnown =
    things.some(({ name }) => likeness(wordingOf(what), wordingOf(name)) === 1) &&
    unread.some((run) => /\D/.test(run));
  // "I have an exam tomorrow" says too little to plan for.
  const isVague =
    /^(?:考试|exam|test)$/.test(title) && !times.some(({ date }) => date?.phrase.clock);
  return !isKnown && !isVague && !/^[两三四五几][个场门]/.test(title);
}

function isSure(kind: Addition, clause: Clause, title: string, setting: Setting): boolean {
  const { shape, plain, times, lengths } = clause;
  const hasDeadline = DUE.test(shape) || /[交前]|\b(?:by|before)\b/.test(plain);
  const isSomeoneElses = /^(?!(?:week|prof)')\w+'s /.test(title);
  switch (kind) {
    case 'event':
      return isEntry(APPOINTMENT, clause, title, setting) && isNewEvent(clause, title, setting);
    case 'exam':
      return (
        !isSomeoneElses &&
        EXAM.test(coreOf(title)) &&
        isEntry(EXAM, clause, title, setting) &&
        isNewExam(clause, title, setting)
      );
    case 'assignment': {
      const isLikeWork =
        WORK.test(shape) ||
        (times.length > 0 && (OWN.test(shape) || /[要得]|\bneed\b/.test(plain)));
      const isNew = thingsNamed(title, ['goal'], setting).length === 0;
      return (
        !isSomeoneElses &&
        (hasDeadline && times.length > 0 ? isNew || lengths.length > 0 : isLikeWork && isNew)
      );
    }
    case 'todo': {
      const isNew = thingsNamed(title, ['goal', 'todo'], setting).length === 0;
      return (
        isNew &&
        (/due|deadline|交|截止|ddl/.test(shape) ||
          ERRAND.test(title) ||
          (hasDeadline && OWN.test(shape)))
      );
    }
    default:
      return !isAboutMe(shape) && !/^the /.test(shape) && times.length > 0;
  }
}

/** How sure it is that the words add something. `rest` is their shape without the words that ask. */
export function evidenceFor(
  kind: Addition,
  clause: Clause,
  rest: string,
  written: string,
  setting: Setting,
): Evidence {
  const { shape } = clause;
  const title = folded(written);
  if (isAsked(shape)) {
    const opening = shape.slice(0, Math.max(0, shape.search(REMIND), shape.search(PUT)));
    const isDenied =
      DENYING.test(/reminder that/.test(shape) ? shape : opening) ||
      /你[^,]*[了过]|\b(?:you (?:forgot|did)|stop)\b/.test(opening);
    const isOther = OTHER_REQUEST.test(rest) && !OTHER_REQUEST.test(title);
    return isDenied || isOther || /list\b(?<!my list|do list)/.test(shape) ? 'none' : 'sure';
  }
  const facts = factsOf({ ...clause, shape: rest });
  const timed = facts.split(BREATH).filter((part) => /[TL]/.test(part));
  // A deadline and a length are evidence enough, however the work is described.
  const isMeasured = kind === 'assignment' && clause.lengths.length > 0 && clause.times.length > 0;
  const isRemark =
    (timed.length === 0 && !(kind === 'todo' && OWN.test(shape))) ||
    /^我?[以之]前/.test(clause.plain) ||
    timed.some((part) => DENYING.test(part) || PAST.test(part)) ||
    (OF_A_SENTENCE.test(title.replace(GOING, '')) && !isMeasured);
  const isOther =
    OTHER_REQUEST.test(rest) || (NOT_OURS.test(title) && !APPOINTMENT.test(title) && !isMeasured);
  if (isRemark || isOther || OF_OTHERS.test(facts)) return 'none';
  // A denial in another breath may take it back: "party at 9, but I'm not going".
  const isDenied = DENYING.test(rest) && !isMeasured;
  if (!isSure(kind, clause, title, setting)) return isDenied ? 'none' : 'unsure';
  return isDenied || UNCERTAIN.test(factsOf(clause)) ? 'unsure' : 'sure';
}
