import { overlaps } from '#time/span';
import { minutesIn } from '../dates/when';
import { courseIn, isSortAlone, isWholeName, type Thing, thingsNamed } from '../names';
import { cue, spansOf } from '../patterns';
import type { Addition } from '../request';
import { lessonsOf, occurrencesOf } from '../resolver/things';
import { folded } from '../spelling';
import { CHINESE } from '../wishes/words/chinese';
import { ENGLISH } from '../wishes/words/english';
import * as cues from './addition-cues';
import type { Clause } from './clause';
import { DENYING, factsOf, OF_OTHERS, PAST, UNCERTAIN } from './moods';
import { namingIn } from './naming';

// Any words can be a title, so a time beside them is not enough to add something. Either the
// message asks for it, or it has the form of a diary's entry: a name, not a sentence, with its time.

interface Candidate extends Clause {
  kind: Addition;
  title: string;
  /** The shape without the words that ask. */
  rest: string;
}

const MAX_NAME_WORDS = 2;
const MAX_NAME_CHARACTERS = 8;
const HAN = /\p{Script=Han}/u;
const BREATH = /[,;]|(?<=[\p{Script=Han}_]) (?=\p{Script=Han})|(?<=\p{Script=Han}) _/u;

/** Words of grammar that no name has. */
const OF_A_SENTENCE = cue(
  '[了很太真挺都又就才也是想死祝](?![极职题业诊]) 好(?!友) [满下]课 通常|一般 ^[两三四五几]?[门节](?![日目诊])',
  `i, me, you, u, your, we, s?he, it(?! in), they, there, that, this, these, is, are, be, been, am, has, have, does, will, would, should, can,
  so, too, very, much, more, than, but, because, when, what, how, why, instead, good, happy, excited, nervous, sucks?`,
);
const OTHER_REQUEST = cue(
  '删 取消 挪 [改调延推换][到至成为迟期] 提前到 停课 清空 [别不]要?再?安?排 空出来 最多 [翘逃]',
  'delete, ^drop(?! off), cancel\\w*, is off, off work, moved?, rescheduled?, postponed?, push(?:ed)?(?![ -]?ups), bump(?:ed)?, extended, clear, remove, erase, skip\\w*, everything, max',
);
/** It speaks of when to study: a wish, whether or not that can be read. */
const WISHING = cue(
  '避开 绕开 空[着出] [挪移调][走开] 另找时间 只能 只[排学在想] 任务',
  `only, at most, around (?:it|them|that), ^(?:all )?(?:done|finished|through), ^(?:just )?(?:one|two|\\d)(?: \\w+)? (?:sessions?|things?|tasks?),
  ^(?:the \\w+ |study )?(?:things|everything|anything|stuff|sessions|tasks)`,
);
/** What people ask of a voice assistant, and the weather. */
const NOT_OURS = cue(
  '^(?:播放|告诉|通知|让|同意|拒绝|订(?!婚)|发(?![布表])|关(?!于)|打开) 天气 ^[下有]?[大小暴雷阵]*[雨雪]$',
  `^(?:play(?! tennis| soccer| \\w+ball)|turn|order|find|tell|inform|message|connect|accept|decline|show(?= me)|send|e-?mail|text|reply|post|tweet|hear|listen|start|(?:make|brew|prepare) (?:\\w+ )?coffee|events), ^meetings$, playing$, schedule$, (?:all|any) (?:my |the )?(?:meetings|events|appointments), tickets? to, weather, forecast, news, traffic, times, ^(?:rain|snow)$`,
);
/** We remind nobody but the student, and order nothing. */
const FOR_OTHERS = cue(
  '(?:提醒|通知)(?!我)[^,]*(?:与会|参[与会加][者人]|大家|所有人|同[事学]们|[他她]们)',
  `(?:remind|alert|notify)(?! me| us| to| about| of) (?:\\S+ ){0,2}(?:attendees|participants|every(?:one|body)|colleagues|others),
  remind (?!me|us|meeting|T)[a-z]+ (?:to|about|of|that),
  (?<!to )(?:schedule|book) (?:\\w+ ){0,2}(?:uber|lyft|taxi|cab|tweet|e-?mail|delivery), (?<!to )book (?:the |an? )?(?:T+ )?(?:train|flight)`,
);
/** Something that one does or attends, where a sunset or a power cut only happens. */
const AN_ACTIVITY = cue(
  `${CHINESE.activity} ^(?:[去打踢练做上看见吃喝学考办取拿抢接送陪找听逛拍唱跳爬剪理修写背和跟]|一起|参加|复习)
  (?:[测检展赛操舞队社团营旗]|自习|辅导|讨论|汇报|展示|咨询|签到|点名|集合|出发)$`,
  `${ENGLISH.activity}, with, w/?, (?!closing|opening)\\w+ing$, pick-?up, change, ^(?:see|get|go|pick up|wake up), study, review, revise, group, presentation, speech, defen[cs]e, ceremony, tour, panel,
  social, event, advisor, check-?(?:up|in), tutor, duty, service, discussion, hours, walk, film, zoom, sync, date, coffee, tea, mass, track, crew, spin`,
);
/** Time spent on these is told of, not planned. */
const DAILY_LIFE = cue(
  '睡 起床 通勤 排队 玩 游戏 手机 抖音 b站 追剧 刷[剧视微] 吃饭 上班 打工',
  'sleep\\w*, bed, naps?, commut\\w+, driv(?:e|ing)(?! test| lesson), scroll\\w*, screen, phone, tiktok, netflix, youtube, tv, gaming, ^work$, cry(?:ing)?, die',
);
const INTENDING = cue(
  '想 要 打算 计划 坚持 以后 开始 练 背 学 读 考 题 单词',
  "want, wanna, need, gonna, will, i'?ll, should, start, plan, practi[sc]\\w+, stud\\w+, vocab\\w*",
);
/** With no word of intent, more than this each day is as likely a complaint. */
const MAX_PLAIN_HABIT_MINUTES = 120;
const SOMEONE_ELSES = cue(
  '^[^的和跟与]{2,3}的(?:面试|考试|体检|答辩|航班)$',
  `^(?:(?!(?:week|prof|doctor|dentist)')\\w+'s|his|her|their) (?!.*(?:b(?:irth)?day|party|wedding|anniversary|graduation|funeral|hours|talk|lecture|class|concert|recital|show|gig|game|match|dinner|lunch))\\w+`,
);
/** 今晚有流星雨 is not the student's, where 我有 and "I have" say so. */
const IS_MINE = cue(
  '^我 有一?[个场] [要得]去 约了',
  "i (?:have|got|need|work), i'?(?:ve|ll|m), i am, gotta, we have",
);
/** "I have 2 hours tonight" is time to spare, where "2 hours of reading" is work. */
const TIME_TO_SPARE = cue(
  '有_*L+的?(?:空|时间|$|,)',
  '(?:have|got)[ _]+L+(?!L| of| [a-z]+ due)(?= (?:free|spare|to|for|left|before|between|T+))',
);
const SAYS_DUE = /due|deadline(?!s)|交|截止|ddl/;
const GOING =
  /^(?:go(?:ing)?|off|be|attend(?:ing)?|see(?:ing)?|taking) (?:(?:to|at) )?(?:(?:an?|the|my) )?/;
const PREPOSITION = / (?:with|w\/?|at|@|in|on|for|to|of|about|from|near|home|-)(?= |$)/;
const DETERMINER = /\b(?:an?|the|my|our|his|her|their|some)\b/;

/** The "team lunch" of "team lunch with Ana", whose last word says what it is. */
function coreOf(title: string): string {
  const [core = ''] = title
    .replace(GOING, '')
    .replace(/^pick up /, '')
    .split(PREPOSITION);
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
  const verb = hasEnd ? / (?:\w+ed|down|open)$/ : / \w+(?:ed|[^s']s)\b| (?:to|about) /;
  return isShort && !DETERMINER.test(core) && !verb.test(title);
}

/** "I cry every night" tells how things are. */
const isAboutMe = (shape: string): boolean => /^(?:i|we)\b/.test(shape) && !cues.OWN.test(shape);

/** The title is not said in one piece, or holds who does it, as in 小李明天三点面试. */
function isSentence({ shape, plain, title }: Candidate, sort: RegExp): boolean {
  const core = coreOf(title);
  const hasSubject =
    !endsIn(sort, core) && /^[^T]+T+\p{Script=Han}/u.test(shape) && plain.startsWith(title);
  return hasSubject || !(plain.includes(core) || title.endsWith('考'));
}

function isEntry(candidate: Candidate, sort: RegExp): boolean {
  const { shape, title, dates, lengths, hasClock, repeats, setting } = candidate;
  // In "interview Friday 10am Zoom" one word follows a name that is whole.
  const [, name = ''] = /^([a-z ]+) T+ \w+(?: T+)?$/.exec(shape) ?? [];
  if (hasClock && endsIn(sort, name)) return true;
  if (isSentence(candidate, sort) && !courseIn(title, setting)) return false;
  const isKnownSort = endsIn(sort, coreOf(title)) || /^(?:go to )?meet \w/.test(title);
  const hasEnd = dates.some(({ kind }) => kind === 'range');
  if (!hasClock && !dates.some(({ phrase }) => phrase.shift?.seconds)) {
    // Of today people mostly tell how it is going: "great practice today".
    const isAhead = dates.some(
      ({ value, rrule, phrase }) => rrule ?? phrase.weekdays ?? value.slice(0, 10) > setting.today,
    );
    const isMeant =
      isAhead ||
      lengths.length > 0 ||
      /^T+ is \w+'s /.test(shape) ||
      cues.OWN.test(shape) ||
      cues.PUT.test(shape);
    return isMeant && (isKnownSort || (hasEnd && /going to |回老?家$/.test(shape)));
  }
  if (isKnownSort) return true;
  if (DAILY_LIFE.test(title) || isAboutMe(shape)) return false;
  const isActivity = [AN_ACTIVITY, cues.APPOINTMENT, cues.ERRAND, GOING].some((words) =>
    words.test(title),
  );
  if (!isActivity && !hasEnd && !repeats && lengths.length === 0) return IS_MINE.test(shape);
  const hasDay = dates.some((one) => (one.rrule ?? one.hasDay) && one.phrase.edge !== 'end');
  const isBare = (hasDay || hasEnd) && !/\b(?:an?|is|so) /.test(shape);
  return cues.OWN.test(shape) || (isBare && isShortName(title, hasEnd));
}

const WORKING_ON = cue(
  '^(?:继续|开始)?(?:写|做|弄|搞|复习|改)完? ^给',
  '^(?:work(?:ing)? on|do(?:ing|ne)?|finish(?:ing)?|start(?:ing)?|writ(?:e|ing)|study(?:ing)?(?: for)?|make|change|set|cut|switch), ^.* the',
);

const PREDICATE = / (?:is|was|will|needs|takes) .*|(?<=...)[是比还留].*/;

/** Neither "work on the essay" nor "the essay is short" is a second essay. */
const isNew = ({ title, setting }: Candidate, ...kinds: Thing['kind'][]): boolean =>
  [title, title.replace(WORKING_ON, '').replace(PREDICATE, '')].every(
    (words) => !words || thingsNamed(words, kinds, setting).length === 0,
  );

/** Words about something that the student has may be a change or a report that was not understood. */
function isNewEvent({ dates: [day], title, setting }: Candidate): boolean {
  const isThen = ({ kind, id }: Thing): unknown => {
    if (!day || kind === 'course') return day && lessonsOf(id, [day], setting)[0];
    // Other hours on the same day are a second shift.
    return occurrencesOf(id, day, setting).some(
      (one) => day.start === day.end || overlaps(one, day),
    );
  };
  const [first = ''] = title.split(' ');
  const events = isSortAlone(title) ? [] : thingsNamed(first, ['event'], setting);
  return ![...events, ...thingsNamed(title, ['course'], setting)].some(isThen);
}

function isNewExam({ title, dates: [day], hasClock, setting }: Candidate): boolean {
  const { what = '', things, unread } = namingIn(title, ['goal'], setting);
  const isKnown = things.some(
    (one) =>
      (isWholeName(what, one) && /\D/.test(unread.join(''))) ||
      folded(one.name).endsWith(title.replace(WORKING_ON, '')),
  );
  // "I have an exam tomorrow" says too little to plan for, and one of today may be over.
  const isVague =
    !hasClock &&
    (/^(?:考试|exam|test)$/.test(title) || (day?.value === setting.today && !day.phrase.weekdays));
  return (
    cues.EXAM.test(coreOf(title)) && !isKnown && !isVague && !/^[两三四五几][个场门]/.test(title)
  );
}

/** "Piano 30 min a day", but not "Netflix 3 hours a day". */
function isRoutine({ shape, plain, title, when, dates, lengths }: Candidate): boolean {
  // In 六级6月14号,每天背单词 the date is no start.
  if (dates[0]?.phrase.date && !/[从起]|开始|from|start|begin|next/.test(plain)) return false;
  const isBrief = (minutesIn(lengths[0]) ?? 0) <= MAX_PLAIN_HABIT_MINUTES;
  if (
    !when ||
    /^(?:study|学习?)$/.test(title) ||
    isAboutMe(shape) ||
    /^the /.test(shape) ||
    DAILY_LIFE.test(title)
  )
    return false;
  return isBrief || INTENDING.test(shape) || cues.WORK.test(title);
}

/** Homework comes again under one name, but a second "Economics paper" may be news of the first. */
function isNamesake({ kind, title, plain, setting }: Candidate): boolean {
  const comesAgain = /作业|报告|[新又]|\b(?:hw|homework|p?sets?|reports?|quiz|new|another|next)\b/;
  const isNamed = thingsNamed(title, ['goal'], setting).some((one) => isWholeName(title, one));
  return kind !== 'event' && isNamed && !comesAgain.test(plain);
}

function isSure(candidate: Candidate): boolean {
  const { kind, title, shape, plain, when, lengths } = candidate;
  const hasDeadline = cues.DUE.test(shape) || /[交前]|\b(?:by|before)\b/.test(plain);
  const isOwn = cues.OWN.test(shape);
  if (SOMEONE_ELSES.test(title) && !isOwn) return false;
  if (isNamesake(candidate)) return false;
  if (kind === 'event') return isEntry(candidate, cues.APPOINTMENT) && isNewEvent(candidate);
  if (kind === 'exam') return isEntry(candidate, cues.EXAM) && isNewExam(candidate);
  if (kind === 'todo') {
    const isDue = SAYS_DUE.test(shape) || (hasDeadline && isOwn);
    return (isDue || cues.ERRAND.test(title)) && isNew(candidate, 'goal', 'todo');
  }
  if (kind !== 'assignment') return isRoutine(candidate) && isNew(candidate, 'goal');
  if (hasDeadline && when)
    return (lengths.length > 0 && SAYS_DUE.test(plain)) || isNew(candidate, 'goal');
  const isNeeded = when !== undefined && (isOwn || /[要得花]|准备|\bneed\b|hours? of/.test(plain));
  return (isNeeded || cues.WORK.test(shape)) && isNew(candidate, 'goal') && !DAILY_LIFE.test(title);
}

/** It says "add" or "remind me", and yet is a denial, a complaint or about something else. */
function isOtherOrder(candidate: Candidate): boolean {
  const { kind, title, shape, rest } = candidate;
  const verbAt = Math.max(
    0,
    ...[cues.REMIND, cues.PUT, cues.ADD].map((words) => shape.search(words)),
  );
  const opening = shape.slice(0, verbAt);
  return (
    DENYING.test(/(?:reminder|remember|note) that/.test(shape) ? shape : opening) ||
    /你[^,]*[了过]|取消|删|关[掉闭]|\b(?:you (?:forgot|did)|stop|confirm|cancel|delete|clear|remove)\b/.test(
      opening,
    ) ||
    /\bmark all\b|(?:about|of) my (?:alarms|reminders)|list\b(?<!my list|do list)|to my (?:contacts|cart)/.test(
      shape,
    ) ||
    (OTHER_REQUEST.test(rest) && !OTHER_REQUEST.test(title)) ||
    // "Schedule 2 hours for the essay" is no second essay.
    ((kind === 'assignment' || (kind === 'exam' && /L/.test(shape))) &&
      !cues.DUE.test(shape) &&
      !isNew(candidate, 'goal'))
  );
}

function isRemark(candidate: Candidate): boolean {
  const { kind, shape, plain, rest } = candidate;
  const facts = factsOf({ shape: rest });
  const timed = facts.split(BREATH).filter((part) => /[TL]/.test(part));
  return (
    (timed.length === 0 && !(kind === 'todo' && cues.OWN.test(shape))) ||
    /^我?[以之]前|又[要是得]|给我打|的(?:地点|时间|详情)$/.test(plain) ||
    timed.some((part) => DENYING.test(part) || PAST.test(part)) ||
    OF_OTHERS.test(facts) ||
    TIME_TO_SPARE.test(shape)
  );
}

/** How sure it is that the words add something. What is `unsure` is only offered, in a form. */
export function evidenceFor(candidate: Candidate): 'sure' | 'unsure' | 'none' {
  const { kind, title, shape, rest, when, lengths } = candidate;
  // A deadline and a length are evidence enough, however the work is described.
  const isMeasured = kind === 'assignment' && lengths.length > 0 && when !== undefined;
  const isWish = [title, rest].some((words) => WISHING.test(words));
  const isDue =
    isMeasured && (cues.DUE.test(shape) || candidate.dates.some(({ before }) => before));
  if (isWish && !isDue && !cues.REMIND.test(shape) && !cues.NOTE.test(shape)) return 'none';
  if (FOR_OTHERS.test(shape) && !/remind me|提醒我/.test(shape)) return 'none';
  if (cues.isAsked(shape)) return isOtherOrder(candidate) ? 'none' : 'sure';

  const isNoName =
    OF_A_SENTENCE.test(title.replace(GOING, '')) ||
    (NOT_OURS.test(title) && !(kind === 'todo' && /need to|have to|gotta/.test(shape)));
  if (isRemark(candidate) || OTHER_REQUEST.test(rest) || (isNoName && !isMeasured)) return 'none';
  // A denial in another breath may take it back: "party at 9, but I'm not going".
  const isDenied = DENYING.test(rest) && !isMeasured;
  if (!isSure(candidate)) return isDenied ? 'none' : 'unsure';
  return isDenied || UNCERTAIN.test(factsOf(candidate)) ? 'unsure' : 'sure';
}
