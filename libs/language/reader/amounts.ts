import { DAY_MINUTES } from '#time/span';
import { CHINESE_NUMBER, numberOf } from '../dates/numbers';
import { midnightOf } from '../dates/when';
import { isHabit, thingsNamed } from '../names';
import { cue, firstOf, without } from '../patterns';
import { isAddition, isProgress, type Request } from '../request';
import type { Setting } from '../setting';
import type { Clause } from './clause';
import { DENYING } from './moods';
import { namingIn } from './naming';

export const DOING = '(?:复习|学|做|搞|弄|看|刷|写|背|读|练|肝|干|过|啃|花|改|听)';

/** Beside a length. The first that fits counts. */
const MEASURES = {
  left: cue(
    '再[有要写做]?(?=.*L就[写做]完) 还?剩下? 还差 还(?:需要|要|得)(?![再多加])',
    'L+(?: \\w+){0,3} (?:left|to go|remaining), still (?:needs?|have|got), only needs?, (?<=(?:more|another) L+.* and )(?:i.?m|it.?s) done',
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
    '改[成为到] (?:增?加|[减砍]少?|缩短)[到至] 一共 总共 其实 调[成为到] 只(?:需要|要) (?<=L)就?(?:行|够了?|能[写做]完) (?<=[_,])(?:得?要|得)(?=L)',
    'make, change, (?<!problem |p-)set, cut, reduce, increase, (?:bump|raise|lower|drop)(?=.* to L), total, actually, (?:should )?only takes?, (?:needs|takes)(?= L), (?<=_ )take(?= L), need(?=[ _]+L+ for (?:it|the|my)), (?<=L )(?:should do|is (?:enough|plenty)), (?:will|gonna|going to)[ _]+(?:take|be), is now, should be, more like, (?<=easier .*)just',
  ),
};
/** With these the length is that of a plan, or the time until the deadline. */
const NO_REPORT: Partial<Record<keyof typeof MEASURES, RegExp>> = {
  worked: /\b(?:to|gotta|gonna|will|should|must|wanna) (?:put|log|read)|ll have/,
  needs_more: /(?:ll|gonna|to) do |L就(?!行|够)/,
  left: /left (?:until|till?|before)|就要?(?:交|截止)/,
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
/** These only say that the estimate was off. */
const MISJUDGED =
  /不够|没想到|没那么|not \d+|做不完|写不完|not enough|wo?n'?t (?:take|be) (?:as|that) long|(?:almost|nearly) done/;
const SHARE = '(?:half|(?:a|one|two|three) (?:third|quarter)s?|[1-4]/[2-5]|\\d\\d? ?(?:%|percent))';
/** "75% done", 写了三分之一. */
const SHARE_DONE = cue(
  `(?:${DOING}|完成)完?了(?:大概|差不多)?(?:一半|\\d\\d?%|.分之${CHINESE_NUMBER})`,
  `(?:like |about )?${SHARE}(?: ?(?:of the )?way)? (?:through|done|finished), (?:did|done|finished|wrote|got through|is at) (?:like |about )?${SHARE}`,
);
const PARTS_IN: Partial<Record<string, number>> = { quarter: 4, percent: 100, '%': 100 };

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
    (kind === 'left' && /^[^T]*L[^T]*,/.test(shape) && !/due|by|[交前]/.test(plain)) ||
    (time?.rrule ? kind === 'resize' && time.rrule === 'FREQ=DAILY' : kind === 'worked' && isSpent);
  if (!isReport || NO_REPORT[kind]?.test(shape)) return undefined;
  if (kind === 'worked' && /完了|finished|done.* took|took.* done/.test(shape))
    return unread.length === 0 && ALL_DONE.test(shape)
      ? { kind: 'done', what: named, length }
      : undefined;
  return { kind, what: named, length, when: kind === 'worked' ? when : undefined };
}

/** "Worked on the essay from 2 to 4" says how long by the clock. */
function readSitting({ shape, dates: [span, ...more], setting }: Clause): Request | undefined {
  const { what, unread } = namingIn(without(WORKED_ON, shape), ['goal'], setting);
  if (span?.grain !== 'clock' || span.end === span.start || more[0] || unread[0]) return undefined;
  return what ? { kind: 'worked', what, length: `${span.end - span.start} minutes` } : undefined;
}

function shareIn(words: string): number {
  const [, whole, part] = /(.)分之(.+)/.exec(words) ?? [];
  const [, count = part, of = whole] =
    /(\w+)[ /]?(third|quarter|%|percent|(?<=\/)\d)/.exec(words) ?? [];
  const parts = PARTS_IN[of ?? ''] ?? numberOf(of);
  return parts ? (count === 'a' ? 1 : numberOf(count)) / parts : 1 / 2;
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

/** How much was done, is left or is needed: as a length, by the clock, or as a share. */
export function readAmount(clause: Clause, before?: Request): Request | undefined {
  const { shape, lengths } = clause;
  const told = WORKED_ON.test(shape) ? readSitting(clause) : readShare(clause);
  if (told ?? lengths.length === 0) return told;
  return DENYING.test(shape.replace(MISJUDGED, '')) ? undefined : readMeasure(clause, before);
}
