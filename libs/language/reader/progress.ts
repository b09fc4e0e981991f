import { DAY_MINUTES } from '#time/span';
import { CHINESE_NUMBER, numberOf } from '../dates/numbers';
import { midnightOf, whensIn } from '../dates/when';
import { isHabit, isSortAlone, isWholeName, thingsNamed } from '../names';
import { cue, firstOf, without } from '../patterns';
import { isAddition, isProgress, type Request } from '../request';
import type { Setting } from '../setting';
import type { Clause } from './clause';
import { DENYING } from './moods';
import { namesIn, namingIn } from './naming';

const DOING = '(?:复习|学|做|搞|弄|看|刷|写|背|读|练|肝|干|过|啃|花|改|听)';

/** Beside a length. The first that fits counts. */
const MEASURES = {
  left: cue(
    '还?剩下? 还差 还(?:需要|要|得)(?![再多加])',
    'L+(?: \\w+){0,3} (?:left|to go|remaining), still (?:needs?|have|got), only needs?',
  ),
  worked: cue(
    `${DOING}了(?=[^,]{0,8}L|一T.*L) 刚${DOING}`,
    'did, done, put(?= in| L), (?<=^|^(?:it|that) |(?:done|finished).*)took(?: me)?, (?:only )?took(?: me)?(?=.*(?:done|finished)), spent, worked, studied, wrote, watched, revised, reviewed, practi[sc]ed, logged, log, read(?=.*T), got(?= L+ (?:in|of|done)), been \\w+ing, knocked out',
  ),
  needs_less: cue(
    '少(?=[花用要写做]?L) (?:[减砍][掉少]?|缩短)(?!.?[到至])',
    '(?<=L )(?:less|shorter), fewer, (?:take|cut|knock)(?= L+ (?:off|from)), (?:cut|reduce|lower|shorten)(?=.* by[ _]+L)',
  ),
  // In "it takes longer, about 6 hours" the length is the whole.
  needs_more: cue(
    '(?:再|[多追增]?加上?)(?![到至])(?=[^,]*L) 多(?=[花用要留给排出了]*_*L)',
    '(?<=L )(?:more|longer|extra), (?:more|another|extra|additional)(?=[ _]+L), add, (?:increase|raise|bump)(?=.* by[ _]+L)',
  ),
  resize: cue(
    '改[成为到] (?:增?加|[减砍]少?|缩短)[到至] 一共 总共 其实 调[成为到] 只(?:需要|要) (?<=L)就?(?:行|够了?) (?<=[_,])(?:得?要|得)(?=L)',
    'make, change, (?<!problem |p-)set, cut, reduce, increase, (?:bump|raise|lower|drop)(?=.* to L), total, actually, (?:should )?only takes?, (?:needs|takes)(?= L), (?<=_ )take(?= L), need(?=[ _]+L+ for (?:it|the|my)), (?<=L )(?:should do|is (?:enough|plenty)), (?:will|gonna|going to)[ _]+(?:take|be), is now, should be, more like, (?<=easier .*)just',
  ),
};
/** After the time that it took. */
const ALL_DONE = cue(
  '(?<=L.*)(?:[写做搞弄]完了|搞定了)\\W*$',
  "(?<=L.*(?:,|and|but|finally|it'?s|i'?m) )(?:done|finished)(?=\\W*$)",
);
const WORKED_ON = cue('', '^(?:i )?(?:worked|studied|revised)');
const OF_AN_AMOUNT = cue(
  '需要 比(?:我)?(?:想象?|预[想计期])中?的?要?(?:[难多久]|简单)? 只 至少 目前 想 花 复习 更[久长多] 再 多',
  '(?:almost|nearly|mostly|basically) _+, (?:(?:way|much|a lot) )?(?:longer|more|less|shorter), prep, time, only, took, instead, takes?, needs?, than, thought, expected, work, easier, harder, quick, down, review, revision, study, studying, not \\d+',
);
const MISSED = cue(
  `(?:(?:啥|什么)[也都])?没有?(?:来得及|顾上|时间)?(?:${DOING}|完成)完? 错过了? 漏了 未完成 翘了 忘[了记]?${DOING} 鸽了`,
  "missed, skipped, did nothing, got nothing done, (?:did ?n'?t|did not|never|couldn'?t|forgot to) (?:do|get a?round to|get to|study|have time for|got to)",
);
const DONE = cue(
  `${DOING}[完好][了啦咯喽]? 完成了? 搞定了? 提?交(?:上去|掉)?了 已提?交 [✅✔✓] 拿下了 完事了? 结束了 勾掉 打个?勾 标记?[为成] 复习过了`,
  'done, finished, completed?, submitted, (?:turned|handed)(?= .*in), wrapped, knocked, tick(?:ed)?, check(?:ed)?(?= .*off), mark, did, (?<=(?:turned|handed|submitted|finished) .*)(?:late|early|on time)',
);
/** 背了 and "did my reading" tell of one sitting, where 写完了 tells of the whole. */
const DID_SESSION = cue(`${DOING}[了过] 打卡了?`, 'practi[sc]ed, reviewed, studied');
const MARKS = { missed: MISSED, done: DONE, did_session: DID_SESSION };
const SHARE = '(?:half|(?:a|one|two|three) (?:third|quarter)s?|\\d/\\d|\\d\\d? ?(?:%|percent))';
/** "75% done", 写了三分之一. */
const SHARE_DONE = cue(
  `(?:${DOING}|完成)完?了(?:大概|差不多)?(?:一半|\\d\\d?%|.分之${CHINESE_NUMBER})`,
  `(?:like |about )?${SHARE}(?: ?(?:of the )?way)? (?:through|done|finished), (?:did|done|finished|wrote|got through|is at) (?:like |about )?${SHARE}`,
);
/** Whoever was ill has missed what was planned then. */
const WAS_ILL = cue(
  '^我?T+我?(?:一直|都)?在?(?:生病|病|发烧|感冒|住院)了?(?:,(?:啥|什么)[也都]没[干做学])?$',
  "^(?:i )?(?:was|'ve been|have been|had(?: the| an?)?) (?:really |super )?(?:sick|ill|unwell|flu|fever|covid)(?: all| for)?(?: of)? T+$",
);
const A_SESSION = cue(
  '任务 那个 计划 T+的',
  'sessions?, tasks?, blocks?, everything, anything, any, stuff, for the day, prep, study, studying, plan, work',
);
const STILL_AHEAD = cue(
  '快 先 要 想 得 打算 准备 才能 之?前 争取 再',
  'will, gonna, going to, need, needs, want, must, should, have to, gotta, get, getting, be, by, before, when, once, after, half, most, part, so(?= _+ with)',
);

/** Anywhere beside "done", these say that some of it is not. */
const NOT_ALL = cue(
  '[就只还]差 但 不过 除了 还[有剩要]',
  'except, but, well, left, still, needs?, redo',
);

const isGoal = (words: string, setting: Setting): boolean =>
  thingsNamed(words, ['goal'], setting).length > 0;

function readMeasure(clause: Clause, before?: Request): Request | undefined {
  const { plain, shape, when, lengths, dates, setting } = clause;
  const [[length, ...more], [time]] = [lengths, dates];
  const cues = shape.replace(/L+/, (marks, at: number) =>
    /more|another|extra/.test(plain.slice(at, at + marks.length)) ? `more ${marks}` : marks,
  );
  const rest = without([ALL_DONE, ...Object.values(MEASURES), OF_AN_AMOUNT], shape);
  const { what, things, unread } = namingIn(rest, ['goal', 'event'], setting);
  const follows =
    before?.kind === 'worked' || (before && isProgress(before) && unread.length === 0);
  // "French vocab 30 min a day" is no second habit.
  const isRestated =
    isHabit(things[0], setting) &&
    unread.length === 0 &&
    (time?.rrule === 'FREQ=DAILY' || plain.includes('from now on'));
  const kind = firstOf(MEASURES, cues) ?? (follows ? 'worked' : isRestated && 'resize');
  const named =
    what ?? (unread.length === 0 && before && !isAddition(before) ? before.what : undefined);
  // An unread word may be who did it, another amount or other work.
  const [, subject] = /^(.*?) (?:did|put|spent|wrote|\w+ed)\b/.exec(shape) ?? [];
  const isHalfRead =
    /\d (?:left|more|to go)|last (?:semester|term|year)|上学期|去年|[了剩].个$/.test(shape) ||
    unread.some((run) => run === subject || /^\d+$/.test(run) || isGoal(run, setting));
  const isOfEvent = things[0]?.kind === 'event';
  if (!kind || !named || more.length > 0 || isHalfRead || (isOfEvent && kind !== 'resize'))
    return undefined;
  // With a time to come it is new work: "put 2 hours into the essay tomorrow".
  const isSpent =
    (time?.start ?? 0) < midnightOf(setting.minute) + DAY_MINUTES ||
    /did|spent|ed\b|了/.test(shape);
  const isReport =
    !when ||
    (time?.rrule ? kind === 'resize' && time.rrule === 'FREQ=DAILY' : kind === 'worked' && isSpent);
  const isPlanned =
    kind === 'worked' &&
    /\b(?:to|gotta|gonna|will|should|must|wanna) (?:put|log|read)|ll have/.test(shape);
  if (!isReport || isPlanned) return undefined;
  if (kind === 'worked' && /完了|finished|done.* took|took.* done/.test(shape))
    return unread.length === 0 && ALL_DONE.test(shape)
      ? { kind: 'done', what: named, length }
      : undefined;
  return { kind, what: named, length, when: kind === 'resize' ? undefined : when };
}

const IN_THE_PAST = /[了过没]|ed\b|did|was|got|been|had/;

/** "Done by Friday" and 今晚写完 are plans. A bare weekday may be the last one. */
const isAhead = ({ shape, when, dates, setting }: Clause): boolean =>
  dates.some(({ before }) => before) ||
  when?.endsWith('后') === true ||
  whensIn(when, setting, `${setting.today}T00:00:00`).some(
    ({ start, phrase }) =>
      start > setting.minute &&
      !((phrase.weekdays ?? phrase.monthDay) && !phrase.week && IN_THE_PAST.test(shape)),
  );

/** "Worked on the essay from 2 to 4" says how long by the clock. */
function readSitting({ shape, dates: [span, ...more], setting }: Clause): Request | undefined {
  const { what, unread } = namingIn(without(WORKED_ON, shape), ['goal'], setting);
  if (span?.grain !== 'clock' || span.end === span.start || more[0] || unread[0]) return undefined;
  return what ? { kind: 'worked', what, length: `${span.end - span.start} minutes` } : undefined;
}

const PARTS_IN: Partial<Record<string, number>> = { quarter: 4, percent: 100, '%': 100 };
const PRESENT: Partial<Record<string, string>> = { bought: 'buy', paid: 'pay', sent: 'send' };

/** "I renewed my passport" and 快递取了 say a to-do's own verb in the past. */
function readErrandDone({ plain, setting }: Clause): Request | undefined {
  const [, verb = '', object, chinese] =
    /^(?:i )?(?:just )?(\w{3,}(?=ed )|bought|paid|sent)(?:ed)? (.+)$|^(\p{Script=Han}+)了$/u.exec(
      plain.trim(),
    ) ?? [];
  const said = chinese
    ? [chinese.replace(/(.+)(.)$/, '$2$1'), chinese]
    : [`${PRESENT[verb] ?? verb} ${object}`];
  const [todo] = said.flatMap((words) =>
    thingsNamed(words, ['todo'], setting).filter((one) => isWholeName(words, one)),
  );
  return todo && { kind: 'done', what: todo.name };
}

function shareIn(words: string): number {
  const [, whole, part] = /(.)分之(.+)/.exec(words) ?? [];
  const [, count = part, of = whole] =
    /(\w+)[ /]?(third|quarter|%|percent|(?<=\/)\d)/.exec(words) ?? [];
  const parts = PARTS_IN[of ?? ''] ?? numberOf(of);
  return parts ? (numberOf(count) || 1) / parts : 1 / 2;
}

function readShare({ shape: marked, plain, setting }: Clause): Request | undefined {
  // Here 3/4 is no date.
  const at = plain.search(/\b\d\/\d\b/);
  const shape =
    at < 0 ? marked : marked.slice(0, at) + plain.slice(at, at + 3) + marked.slice(at + 3);
  const [said] = SHARE_DONE.exec(shape) ?? [];
  if (!said || DENYING.test(shape)) return undefined;
  const share = shareIn(said);
  const { what, things, unread } = namingIn(without(SHARE_DONE, shape), ['goal'], setting);
  const { minutes = 0 } = setting.schedule.goals[things[0]?.id ?? 0] ?? {};
  const length = `${Math.round(minutes * (1 - share))} minutes`;
  return what && unread.length === 0 && share < 1 ? { kind: 'left', what, length } : undefined;
}

/** What has been done, and how much is left. */
export function readProgress(clause: Clause, before?: Request): Request | undefined {
  const { shape, when, setting } = clause;
  const told = WORKED_ON.test(shape)
    ? readSitting(clause)
    : (readErrandDone(clause) ?? readShare(clause));
  if (told) return told;
  if (clause.lengths.length > 0)
    return DENYING.test(
      shape.replace(
        /不够|没想到|没那么|not \d+|做不完|写不完|not enough|wo?n'?t (?:take|be) (?:as|that) long|(?:almost|nearly) done/,
        '',
      ),
    )
      ? undefined
      : readMeasure(clause, before);
  if (WAS_ILL.test(shape.replace(/[.。!]+$/, '')) && !isAhead(clause))
    return { kind: 'missed', when };
  const kind = firstOf(MARKS, shape);
  const rest = without([MARKS[kind ?? 'done'], DONE], shape);
  if (
    DENYING.test(rest) ||
    STILL_AHEAD.test(rest.split(/[,;]/)[0] ?? '') ||
    isAhead(clause) ||
    (kind === 'done' &&
      (NOT_ALL.test(rest) || /^(?:把.*[写做]完|[写做]完[^了啦]+)$/.test(shape))) ||
    (kind === 'missed' && /完/.test(shape) && !when)
  )
    return undefined;

  const { what, unread } = namesIn(without(A_SESSION, rest), ['goal', 'item', 'todo'], setting);
  // "All my homework" and "everything but French" are not the one thing that they name.
  const isOfMany =
    /(?:all|everything) but/.test(shape) ||
    (what && isSortAlone(what) && /\ball (?!done)|[都全]/.test(shape));
  if (unread.length > 0 || isOfMany) return undefined;
  if (!kind)
    return what && !when && before && ['done', 'missed'].includes(before.kind)
      ? { kind: before.kind, what }
      : undefined;
  const isOfADay = when !== undefined && (A_SESSION.test(rest) || /'s$/i.test(when));
  // A bare "done" may only end the conversation.
  const isOfTopic =
    kind === 'done' && !when && /\b(?:it|that)(?:'?s)?\b|[写做]完了|交了/.test(shape);
  if (!what && isOfTopic && before?.kind === 'find') return { kind, what: before.what };
  if (!what) return isOfADay || (when && kind === 'missed') ? { kind, when } : undefined;
  const isOneSession = kind === 'done' && (isOfADay || /session|for (?:now|T|the day)/.test(rest));
  return { kind: isOneSession ? 'did_session' : kind, what, when };
}
