import { courseIn } from '../names';
import { cue, without } from '../patterns';
import type { Request } from '../request';
import { type Clause, isOneList } from './clause';
import { DENYING } from './moods';
import { namingIn } from './naming';

const TRAVEL = cue(
  '通勤 路上 路程 赶路 单程 (?:去|到)(?:学校|教室|教学楼)(?=.{0,4}L)',
  'commutes?, commuting, travel time, each way, (?:get|walk|drive) (?:to|from|between) (?:campus|school|class|classes|uni)',
);
const LIMIT = cue(
  '最多 至多 顶多 不超过 [别不]要?能?超过 上限 封顶 最长 只能?学 控制在 以内',
  'max, maximum, at most, tops, (?:more|longer) than, limit, cap, only, up to, under, or less, over',
);
const A_DAY = cue('[每一]天 每日 单日', '(?:a|per|each|every|one|any) day, daily, /day');
const AT_A_TIME = cue(
  '[一每单]次 连续 连着 一口气',
  'at a time, at once, in a row, straight, in one go, sessions?, sittings?, blocks?, focus, concentrate',
);
const BREAK = cue(
  '(?:中间|之间|间隔|每次).{0,6}(?:休息|歇|留|隔) 休息时间',
  'breaks?(?=.*between), breaks, (?:gap|rest) between',
);
const STUDY_HOURS = cue(
  '学习时[间段] (?:一般|通常|习惯|喜欢).*T.*学习?$',
  'study (?:hours|time), i (?:can |usually |normally |like to |prefer to |only )+study, ^i study(?= T+$)',
);
const STUDYING = cue(
  '学习? 复习 任务 安排 排 想 能 别 不 多 顶不住 设置?[为成] 改[为成] 每 一',
  "study, studying, studies, work, working, homework, revision, schedule, set, make, keep, want, no, not, don'?t, can'?t, cannot, never, me, than, should, day, more, handle, give, need, plan, please, shorter, bump, raise, lower, change, increase",
);
const NO_LESSONS = cue(
  '放[^,]{0,3}假 停课 不上课 [没无]课了 不用上课 假期 校?运动?会停',
  'no (?:class|classes|school|lectures|lessons|uni), (?:spring|fall|autumn|winter|easter|thanksgiving|mid-?term|term|semester) (?:break|recess|holidays?), reading week, ^we (?:have|get) T+ off, (?:public|bank|school|university) holiday, is a holiday, snow day, (?:classes|lectures|school) (?:is |are )?(?:all )?(?:cancell?ed|closed|off), (?:campus|uni|university) is closed',
);
const ABSENCE = cue(
  '发烧 生病 感冒 病了 不舒服 住院 肠?胃炎 头[疼痛] 肚子疼 [干做学]不了 不在学校 出远门 (?:回老?家|旅[游行]|出差|出去玩|请假|医院|比赛|外地|有事)(?=.*(?:[别不]要?(?:给我)?安?排|不学|空出来|没法学))',
  `sick(?! (?!and|so|with|in|at|rn|lol|again|but|no|can)[a-z]), ill, fever, flu, covid, migraine, unwell, food poisoning, (?:i'?m|am|be) (?:away|gone|travell?ing), ^(?:away|gone), out of town, (?:can'?t|cannot|won'?t be able to) (?:study|do any\\w*),
  ^(?:i'?m |i )?(?:take|taking|need|want) T+ off(?! the), taking the day off, ^T+ off(?: please)?$, going home(?= (?:for )?T), (?:going|visiting|trip)(?=.*(?:no study|clear|nothing))`,
);
/** The denials that go with an absence; any other may take it back. */
const SO_NO_STUDY = cue(
  '[干做学]不了 没法学 不[能想]?学 不想[干做动] [别不]要?(?:给我)?安?排 不舒服 不在',
  "(?:can'?t|cannot|won'?t|not|no|don'?t) (?:be able to |gonna )?(?:study|studying|work|do|schedule|plan)",
);
const FEELING = cue('有点 突然', 'feel(?:ing)?, super, kinda, pretty, still, bad, came down, woke');
const IS_OVER = cue(
  '好了 已经',
  "was, were, been, better, anymore, (?:can|will|i'?ll) (?:still )?study",
);

function readSetting({ plain, shape, lengths, when, setting }: Clause): Request | undefined {
  const [length, ...more] = lengths;
  if (!length) return STUDY_HOURS.test(shape) && when ? { kind: 'hours', when } : undefined;
  // "More than 4 hours" is a limit only where it is denied, and 休息了 tells of one break.
  const isLeast = /\b(?:(?:more|longer) than|over) L/.test(shape) && !DENYING.test(shape);
  if (more.length > 0 || isLeast || shape.includes('了L')) return undefined;
  if (TRAVEL.test(shape) && !when) return { kind: 'travel', length };
  if (BREAK.test(shape) && !when && !/\d/.test(shape)) return { kind: 'break', length };
  // "Piano for at most an hour a day" is about piano.
  const own = without(
    [LIMIT, A_DAY, AT_A_TIME, STUDYING],
    shape.split(/[,;](?!.*L)|(?<=L) (?=\p{Script=Han})/u)[0] ?? '',
  );
  const { what, unread } = namingIn(own, ['goal', 'course'], setting);
  if (what ?? unread.length > 0) return undefined;
  if (AT_A_TIME.test(shape) && !when && (LIMIT.test(shape) || /session|block|focus/.test(shape)))
    return { kind: 'session_limit', length };
  const isEveryDay = !when || A_DAY.exec(when.toLowerCase())?.[0] === when.toLowerCase().trim();
  return LIMIT.test(shape) && A_DAY.test(plain) && isEveryDay
    ? { kind: 'daily_limit', length }
    : undefined;
}

/** When the student can study, and when there are no lessons. */
export function readAvailability(clause: Clause): Request | undefined {
  const { shape, plain, when, dates, setting } = clause;
  if (clause.lengths.length > 0 || STUDY_HOURS.test(shape)) return readSetting(clause);
  if (clause.repeats) return undefined;
  const isNamed = (words: RegExp): boolean =>
    namingIn(without(words, shape), ['course', 'goal', 'event'], setting).what !== undefined;
  const hasCourses = Object.keys(setting.schedule.courses).length > 0;
  const isOff =
    NO_LESSONS.test(shape) &&
    !/不放假|不停课|(?:after|before) T|(?:prof|professor|teacher) is/.test(shape);
  if (
    isOff &&
    when &&
    hasCourses &&
    !isNamed(NO_LESSONS) &&
    !courseIn(plain.replace(/[a-z]+/g, ''), setting)
  )
    return { kind: 'days_off', when };
  const isIll =
    /^(?:i'?m|i am|i have)(?: an?| the)? (?:sick|ill|fever|flu|covid|food poisoning)$|^我?(?:发烧|生?病|感冒)了$/.test(
      plain.trim(),
    ) || plain.endsWith('taking the day off');
  // Only small words may stand before it: "my cat is sick" is not about the student.
  const subject = shape.slice(0, shape.search(ABSENCE)).replace(/.*(?:[,;.]| so | and )/, '');
  const isAway =
    ABSENCE.test(shape) &&
    !/prof|teacher|老师/.test(subject) &&
    namingIn(without(FEELING, subject), [], setting).unread.length === 0 &&
    isOneList(clause) &&
    !IS_OVER.test(shape) &&
    !/(?:move|push).* to T|[推挪移改]到T/.test(shape) &&
    !DENYING.test(without(SO_NO_STUDY, shape)) &&
    !isNamed(ABSENCE);
  const isAtAnHour = dates.some(({ kind, hasDay }) => kind === 'datetime' || !hasDay);
  return isAway && !isAtAnHour && (when ?? isIll) ? { kind: 'away', when } : undefined;
}
