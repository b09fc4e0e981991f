import { hasTimeWord } from '../dates/left-over';
import { CARDINAL, CHINESE_NUMBER } from '../dates/numbers';
import { likeness, thingsNamed, wordingOf } from '../names';
import type { Addition, Request } from '../request';
import { occurrenceOf } from '../resolver/things';
import { whensIn } from '../resolver/when';
import type { Setting } from '../setting';
import { folded } from '../spelling';
import { IMPORTANT, UNIMPORTANT } from './changes';
import { type Clause, wordsOf } from './clause';
import { cue, without } from './cue';
import { DENYING, factsOf, OF_OTHERS, UNCERTAIN } from './moods';
import { namingIn } from './naming';
import { titleIn } from './title';

// Words that ask for something to be added. They are no part of its title.
const NOTE = cue(
  `记一?下来? 记一笔 记录一下 随手记 记着 备忘 (?:添加|新增|新建|创建|加|记)一?[个条]?(?:待办(?:事项)?|todo) ^待办 (?:添加|加|记|放|写)[到进入在]我?的?(?:待办(?:事项|清单|列表)?|todo)[里上]?`,
  `(?:add|create|new) (?:an? )?(?:new )?(?:to[- ]?do(?: item)?|note|task), ^to-?do, ^(?:quick )?note(?: to self)?(?=[:,]), (?:jot|note|write) down, make a note(?: of it)?, ^note that,
  (?:add|put)(?= .*(?:to[- ]?do|my list)), (?:to|on) (?:my|the) (?:to[- ]?do(?:s| list)?|list)`,
);
const REMIND = cue(
  `提醒一?下我? (?:提醒|叫|喊|通知)我(?:一下|一声)? (?:设置?|添?加|定|建)一?个?的?(?=.*(?:提醒|闹钟)) 的?(?:提醒|闹钟) 别忘[了记]`,
  `(?:remind|remember|ping|nudge|alert|notify|warn) (?:me|us), remind(?= to| about), (?:be|get) (?:reminded|notified), let me know, (?:do ?n'?t|do not) (?:let me )?forget, remember(?: to)?,
  (?:(?:set(?: up)?|add|create|make|send|give|put|need|want|schedule|new)(?: me)? )?(?:an?d? |the )?(?:new |repeating |recurring |event |calendar )*(?:reminders?|remainder|alarm|alert|notification|timer), tell me to, wake me(?: up)?, make sure i (?:remember|do ?n'?t forget), (?:keep|place|get|have|like) an? reminder`,
);
const ENTER = cue(
  '^(?:帮我|给我|请)?(?:添加|新建|新增|创建|加上?|安排)一?[个场下]?的?(?:日程|事件)? (?:添加|加|记|写|放)[到进入]我?的?日[历程][里上]? 帮我(?:加|安排)[上一个下]*',
  `(?:(?:mark|block|update) )?(?:(?:to|in|on|into|onto) )?(?:my |the |a )?(?:google )?(?:calendar|calender|diary)(?: entry| event)?, (?:to|in|on) my schedule,
  (?:(?:set(?: up)?|add|create|make|schedule|put|new) )?(?:an?d? |the |this )?(?:new |repeating |recurring )*event(?: called| named| titled)?,
  (?<=^|^\\w+,? |please |you |to |T )(?:add|schedule|pencil in|block(?: out| off)?|flag|mark), (?:needs to )?be marked`,
);
const WEAK_ENTER = cue(
  '',
  '(?<=^|^\\w+,? |please |you |to |T |_ )(?:set(?: up)?|put(?: down| in)?|create|make|book(?! club| fair)|fix|arrange|reserve|include|plan|save|note|enter)',
);
const NEW_COURSE = cue(
  '(?:添?加|新增|新?选了?|多了)一?门(?:新?课程?|选修课?)? 添加课程 新课',
  '(?:add|added|new|joined) (?:an? |another )?(?:new )?(?:course|class)(?: called)?, (?:enrolled|enrolling) in, (?:registered|signed up) for(?=.*R)',
);
const DUE = cue(
  `第一次交 (?:之?前)?(?:[要得需]|需要)?(?:提交|上交|交(?![流换通响谊际互]))(?=$|[ ,。;TL_了的]|一?[次份]) 截止(?:日期|时间)?[到是]? ddl 到期 (?<=T ?)[要得]?(?:[写做看读搞弄背]完|完成|要(?=$|[ ,])) 能?搞定 能[写做]完`,
  'due(?: date)?, deadline, (?:hand|turn)(?:ed)? (?:it )?in, submit(?: it)?, (?:done|finished)(?= T)',
);
const PARTS = new RegExp(
  `(?:分成|拆成|拆分成|分为|分)(${CHINESE_NUMBER})个?(?:次|份|部分|块|任务|章)|\\bin(?:to)? (${CARDINAL}) (?:parts|pieces|sessions|chunks)\\b`,
);
const SPLITTING = cue(
  '[复学]习?完 做完 完成 搞定',
  'split, divide, break(?: up| down)?, ^study, ^revise, to be, done, finish(?:ed)?',
);
const REVISING = cue(
  '(?:帮我)?(?:安排|规划|排)一?下?复习(?:计划)? 复习(?=[_ ]*L|$) 准备(?=L)',
  '(?:of |to |for )?(?:study(?:ing)?|revis(?:e|ing|ion)|prep(?:are)?|review)(?: for)?(?: it)?, help me(?: plan)?',
);
const AT_A_LESSON = cue(
  '(?:[每下][次节][^,TL]{0,6})?上?课[之以]?前 (?<=T)上?课[上堂]',
  '(?:before|by|for|in) (?:T+ ?|(?:each|every|the next|next|my next) )(?:\\w+ )?(?:class|lecture), (?<=T)s? (?:\\w+ )?(?:class|lecture), (?:before|in) (?:class|lecture)',
);

// Words that tell what sort of thing it is. They stay in its title.
const EXAM = cue(
  '考试 期[中末](?!论文|作业|报告|项目) 测验 小测 [月统补机模]考 考(?![虑勤察核研驾科])',
  '(?<!(?:driving|blood|eye|covid|road|drug|medical|physical|practice) )(?:exam|test|quiz), (?:gre|gmat|lsat|mcat|toefl|ielts)(?! [a-z]+(?<!\\b(?:is|on|at|in))), mid-?term(?! (?:paper|essay|project|report)), finals?(?! [a-z]+(?<!\\b(?:is|on|at|in|for|exam|will|and|i)))',
);
const WORK = cue(
  '作业 论文 报告(?![会厅]) 习题 作文 ppt 周记 预习 复习 课设 读书笔记 练习 [写做刷背读看].{0,6}[题章书稿卷]',
  `hw, homework, assignment, essay, paper, report, write-? ?up, p-?set, problem set, problems, worksheet, reading, read, response, project, draft, slides, poster, presentation prep, pre-?lab, post,
  exercises?, questions, application, thesis, write, finish, study, revise, review, prep, prepare, work on, notes, chapters?, ch`,
);
const APPOINTMENT = cue(
  `会议? 讲座 面试 答辩 家教 兼职 打工 上班 值班 实习 聚餐 [吃约]饭 火锅 电影 球 健身 跑步 游泳 训练 排练 比赛 活动 体检 看[病牙医] 志愿 生日 婚礼 演出 火车 高铁 飞机 航班 约 课 实验 练车 班 银行 医院 旅[游行] 团建 见`,
  `meeting, meetings, mtg, meet, meetup, appointment, appt, interview, shift, work, working, practice, rehearsal, training, gym, workout, yoga, swim\\w*, run, game, match, party, birthday, bday, wedding,
  anniversary, graduation, dinner, lunch, brunch, breakfast, coffee with, drinks, date, concert, gig, show, movie, flight, trip, dentist, doctors?, doctor's, therap\\w+, haircut, club, lab, seminar, workshop,
  office hours, tutoring, tutorial, class, lesson, session, study group, call with, conference, volunteer\\w*, church, prayer, stand-?up, fair, visit, holiday, vacation, tennis, soccer, football, basketball, babysit\\w*`,
);
const OWN = cue(
  '^我 有一?[个场] 要去',
  "i (?:have|got|work), i'?ve got, ^(?:have|got) an?, (?:i'?m|i am|i'll be|i will be|we'?re|we are) \\w+ing, i (?:want|need|have) to, gotta, we have, there(?: is|'s) an?",
);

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

export type Reading = Request & { isUnsure?: boolean };

function kindOf(clause: Clause, isEntered: boolean): Addition {
  const { shape, plain, times, lengths, places } = clause;
  const dates = times.flatMap(({ date }) => date ?? []);
  const repeats = dates.some(({ rrule }) => rrule);
  const hasClock = dates.some(({ phrase }) => phrase.clock);
  const isDue =
    DUE.test(shape) ||
    /交/.test(plain.replace(/交[流换通响谊际互]/, '')) ||
    dates.some(({ before, phrase }) => before && (!phrase.clock || lengths.length > 0)) ||
    (AT_A_LESSON.test(shape) && (WORK.test(shape) || /课[之以]?前/.test(shape)));

  const isWeekly =
    dates.length > 0 && dates.every(({ phrase, kind }) => phrase.weekdays && kind === 'range');
  const hasCode =
    /\b[A-Z]{2,5} ?\d{3}/.test(clause.text) &&
    !APPOINTMENT.test(shape.replace(/class|lab|seminar/, ''));
  const isTaught =
    dates.some(({ phrase }) => phrase.weeks ?? (phrase.sections && phrase.alternateWeek)) ||
    (repeats && (hasCode || (places.length > 0 && /课|\b(?:class|lecture)\b/.test(shape))));
  if (NEW_COURSE.test(shape) || (isWeekly && (isTaught || (isEntered && hasCode)))) return 'course';
  if (PARTS.test(shape)) return 'chapters';
  if (
    NOTE.test(shape) &&
    lengths.length === 0 &&
    !repeats &&
    !(hasClock && APPOINTMENT.test(shape) && !isDue)
  )
    return 'todo';
  if (REMIND.test(shape) && !(lengths.length > 0 && isDue))
    return clause.notice ? 'event' : 'reminder';
  const isStudyTime =
    hasClock &&
    /^(?:study|revise|review)|^复习/.test(shape.replace(/[T ]+/, '')) &&
    lengths.length === 0;
  if (
    EXAM.test(shape) &&
    !repeats &&
    !isStudyTime &&
    !((DUE.test(shape) || /前交/.test(plain)) && lengths.length > 0)
  )
    return 'exam';
  if (isDue && (lengths.length > 0 || WORK.test(shape))) return 'assignment';
  if (isDue && !APPOINTMENT.test(shape)) return DUE.test(shape) ? 'todo' : 'event';
  if (lengths.length === 0)
    return repeats && !hasClock && !isEntered && !APPOINTMENT.test(shape) ? 'habit' : 'event';

  const isWeeklyAmount = dates.some(
    ({ rrule, phrase }) => rrule?.includes('WEEKLY') && !phrase.weekdays,
  );
  const isWork =
    WORK.test(shape) &&
    !/^(?:study|work on|review|revise|read)\b|\bfor L|复习|group|session/.test(shape);
  if (repeats && hasClock) return isWork && !APPOINTMENT.test(shape) ? 'assignment' : 'event';
  if (repeats)
    return isWeeklyAmount || /作业|\b(?:hw|homework|p-?set|problem set)\b/.test(shape)
      ? 'assignment'
      : 'habit';
  return (hasClock ? !isWork : APPOINTMENT.test(shape) && !WORK.test(shape))
    ? 'event'
    : 'assignment';
}

/** In "remind me tonight about tomorrow's meeting", tomorrow is part of the title. */
function withoutTopicTimes(clause: Clause): Clause {
  const { text, shape, times } = clause;
  const spans = times.flatMap((time) => time.spans);
  const isTopic = ({ start, end }: (typeof spans)[number]): boolean =>
    (/'s$/.test(folded(text.slice(start, end))) ||
      text[end] === '的' ||
      (times.length > 1 &&
        /(?:for|about) $/.test(shape.slice(0, start)) &&
        start > (spans[0]?.end ?? 0))) &&
    (times.length > 1 || start > (spans[0]?.start ?? 0));
  const topics = spans.filter(isTopic);
  if (topics.length === 0 || topics.length === spans.length) return clause;
  const kept = times
    .map((time) => ({ ...time, spans: time.spans.filter((span) => !topics.includes(span)) }))
    .filter((time) => time.spans.length > 0);
  const marked = topics.reduce(
    (soFar, { start, end }) =>
      soFar.slice(0, start) +
      clause.plain.slice(start, end).replace(/\S+$/, (word) => 'x'.repeat(word.length)) +
      soFar.slice(end),
    shape,
  );
  return { ...clause, shape: marked, times: kept, when: wordsOf(clause, kept) };
}

const TITLE_FRAMES: Record<Addition, RegExp[]> = {
  assignment: [AT_A_LESSON, DUE],
  habit: [],
  exam: [REVISING],
  chapters: [PARTS, SPLITTING],
  event: [],
  reminder: [],
  todo: [cue('截止 ddl', 'due, deadline')],
  course: [NEW_COURSE],
};

/** Whether words with no "add" or "remind me" are enough like an entry in a diary. */
function isPlainEntry(kind: Addition, { plain, shape, times }: Clause, title: string): boolean {
  if (kind === 'todo') return /due|deadline|交|截止|ddl/.test(shape);
  // "I have an exam tomorrow" says too little to plan for.
  if (kind === 'exam')
    return !/^(?:考试|exam|test)$/i.test(title) || times.some(({ date }) => date?.phrase.clock);
  if (kind === 'assignment')
    return [DUE, WORK, OWN, /[交要得前]|\b(?:need|by|before)\b/].some(
      (words) => words.test(plain) || words.test(shape),
    );
  if (kind !== 'event') return true;
  const isShort = /\p{Script=Han}/u.test(title)
    ? title.length <= MAX_BARE_TITLE_LENGTH
    : title.split(' ').length <= MAX_BARE_TITLE_WORDS;
  const isTimed = times.some(({ date }) => date?.phrase.clock);
  const isNamed = APPOINTMENT.test(shape);
  const isBareOrder =
    /^\w+ (?:the|an?|my|some|me) /.test(shape) && !OWN.test(shape) && !WEAK_ENTER.test(shape);
  if (isBareOrder && !times.some(({ date }) => date?.phrase.clock && !date.isTimeOnly))
    return false;
  if (
    ORDERING.test(shape) &&
    !(isNamed && /^(?:\w+ )?(?:please )?(?:play|book|make|set|put|i)\b/.test(shape))
  )
    return false;
  const hasDay = times.some(({ date }) => !date?.isTimeOnly);
  return isTimed
    ? isNamed || (isShort && hasDay) || OWN.test(shape)
    : isNamed && (isShort || OWN.test(shape) || WEAK_ENTER.test(shape));
}

/** Words about something that the student has already may be a change or a report that was not understood. */
function mayBeKnown(
  kind: Addition,
  { shape, when }: Clause,
  title: string,
  setting: Setting,
): boolean {
  if (kind === 'assignment')
    return (
      !DUE.test(shape) &&
      !/交|前|\b(?:by|before)\b/.test(shape + (when ?? '')) &&
      thingsNamed(title, ['goal'], setting).length > 0
    );
  if (kind === 'exam') {
    const { what = '', things, unread } = namingIn(folded(title), ['goal'], setting);
    const isWhole = things.some(({ name }) => likeness(wordingOf(what), wordingOf(name)) === 1);
    return (isWhole && unread.some((run) => !/^\d+$/.test(run))) || /\w's (?:\w+ )?(?:exam|test|quiz|midterm|final)/.test(shape);
  }
  const [first = '', ...more] = title.split(' ');
  const [day] = kind === 'event' && more.length > 0 ? whensIn(when, setting) : [];
  return (
    day !== undefined &&
    thingsNamed(first, ['event'], setting).some(({ id }) => occurrenceOf(id, day, setting))
  );
}

/** Something new. What is left when its times, its length and the words that ask are taken out is its title. */
export function readAddition(
  whole: Clause,
  setting: Setting,
  before?: Request,
): Reading | undefined {
  const clause = REMIND.test(whole.shape) ? withoutTopicTimes(whole) : whole;
  const { shape, text, times, lengths, places, notice } = clause;
  const isEntered = ENTER.test(shape) || NEW_COURSE.test(shape);
  const isAsked = isEntered || NOTE.test(shape) || REMIND.test(shape);
  const found = kindOf(clause, isEntered);
  const kind =
    found === 'event' && before?.kind === 'reminder' && !isAsked && !APPOINTMENT.test(shape)
      ? 'reminder'
      : found;

  const isWork = ['assignment', 'habit', 'exam'].includes(kind);
  const priority = UNIMPORTANT.test(shape) ? 'low' : IMPORTANT.test(shape) ? 'high' : undefined;
  const frames = [
    ...(isWork ? [UNIMPORTANT, IMPORTANT] : []),
    NOTE,
    REMIND,
    ...TITLE_FRAMES[kind],
    ENTER,
    ...(['event', 'course'].includes(kind) || /calend/.test(shape) ? [WEAK_ENTER] : []),
  ];
  // Only a course or an event has a room, and a reminder has no length: otherwise those are words of its title.
  const kept =
    kind === 'course' || kind === 'event'
      ? /$^/
      : kind === 'reminder'
        ? /[RL]/g
        : kind === 'exam'
          ? /$^/
          : /R/g;
  const rest = frames.reduce((soFar, words) => without(words, soFar), shape).replace(kept, 'x');
  const what =
    titleIn(clause, rest) ||
    (times.length > 0 &&
      isAsked &&
      !before &&
      /(?:timer|alarm|reminder|event|wake me up|闹钟|提醒)(?!我)/.exec(clause.plain)?.[0]);
  if (!what || hasTimeWord(rest) || (lengths.length > 1 && kind !== 'reminder')) return undefined;

  const facts = factsOf({ ...clause, shape: rest });
  const timed = facts
    .split(/[,;]|(?<=\p{Script=Han}) (?=\p{Script=Han})/u)
    .filter((part) => /[TL]/.test(part))
    .join();
  const opening = shape.slice(0, Math.max(0, shape.search(REMIND), shape.search(ENTER)));
  const isIdle = isAsked
    ? DENYING.test(/reminder that/.test(shape) ? shape : opening) ||
      /你[^,]*[了过]|\b(?:you (?:forgot|did)|stop)\b|list\b(?<!my list|do list)/.test(shape)
    : times.length + lengths.length === 0 ||
      DENYING.test(timed) ||
      COMMENTING.test(timed) ||
      OF_OTHERS.test(facts);
  if (isIdle || (OTHER_REQUEST.test(rest) && !(isAsked && OTHER_REQUEST.test(folded(what)))))
    return undefined;
  // Several times are one request only as a list.
  if (times.length > 1 && !/^[^T]*(?:T+(?:[ ,、&+和跟_]|and)*)+[^T]*$/.test(shape))
    return undefined;

  const lesson = kind === 'assignment' ? AT_A_LESSON.exec(shape) : null;
  const lessonWords = lesson ? text.slice(lesson.index, lesson.index + lesson[0].length) : '';
  const when = lesson?.[0].includes('T')
    ? lessonWords
    : `${clause.when ?? ''} ${lessonWords}`.trim() || undefined;
  const [, chinese, english] = PARTS.exec(shape) ?? [];
  const isUnsure =
    !isAsked &&
    (UNCERTAIN.test(facts) ||
      !isPlainEntry(found, clause, what) ||
      (found === 'event' && NO_NAME.test(folded(what))) ||
      mayBeKnown(found, clause, what, setting) ||
      (times.length === 0 && !WORK.test(shape)));
  const length = kind === 'reminder' ? undefined : lengths[0];
  return {
    kind,
    what,
    when,
    length,
    to: chinese ?? english,
    place: kind === 'course' || kind === 'event' ? places[0] : undefined,
    notice,
    priority: isWork ? priority : undefined,
    isUnsure,
  };
}
