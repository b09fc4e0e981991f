import { hasTimeWord } from '../dates/left-over';
import { type Length, lengthsIn } from '../dates/read-length';
import { isHabit, isSortAlone, isWholeName, type Thing } from '../names';
import { blanked, cue, firstOf, spansOf, without } from '../patterns';
import type { Change, Request } from '../request';
import { occurrenceOf } from '../resolver/things';
import { folded } from '../spelling';
import { type Clause, clauseOf, hasOnlyAnEnd } from './clause';
import { DENYING, factsOf } from './moods';
import { nameToChange, type Naming, namingIn } from './naming';
import { CANCEL, readRemoval } from './removals';
import { titleIn } from './title';

const MAX_ROOM_WORDS = 3;
const MAX_SPLITS = 4;

const RENAME =
  /^(?:rename (.+) (?:to|as) |把?(.+?)(?:改名[为叫成]?|重命名[为成]?|名字改[为成]))(.+)$/;
const QUOTES = /^["“]|["”.。]+$/g;
export const UNIMPORTANT = cue(
  '不太?重要 不着?急 优先级(?:最|调|放)?低一?点? 低优先级 可以放一?放',
  "low(?:est|er)? priority, (?:not|isn'?t|less) (?:that |very |so |a )?(?:important|urgent|priority), optional, can wait, deprioriti[sz]e",
);
export const IMPORTANT = cue(
  '(?:最|很|特别|比较|非常|更|超)(?:重要|要紧|急) 高?优先级?(?:最高|调高|安排|排)?',
  '(?:top|high|highest|first|main|#1) priority, (?:most|really|very|super|as) (?:important|urgent), prioriti[sz]e, priority, urgent, matters most, comes first, ^focus on(?= .* first$)',
);
const LATER = cue(
  '推迟? 延[期后迟长]? 顺延 往后 多给了? 晚(?=交?L|.{1,3}[天周])',
  'push(?:ed)?, put(?= back), postponed?, delay(?:ed)?, extend(?:ed)?, extension, later, (?<=(?:start|run)\\w* L+ )late, back(?! on| in), (?:extra|more|another) (?:days?|weeks?), (?:gave|given|giving) (?:us|me), granted',
);
const EARLIER = cue(
  '提前 往前',
  'earlier, (?:brought|bring|pulled|moved?|pushed|bumped)(?= .*(?:forward|up)\\b), forward, sooner',
);
const MOVING = cue(
  '(?<=[TL])开始 (?<=T)再交 -> [→➡] 搬 挪 改 调整? 换 移 变 更改 [说写记]错了 应该是',
  'moved?, moving, moves, reschedul\\w+, changed?, switch(?:ed)?, swapped, shifted, bumped, relocated, now, instead, (?:will|to) (?:meet|be held|take place), meets, make, actually, starts(?= T), new(?= due date| deadline| date| time| room), i meant?, (?:put the )?wrong, should be, ^no(?=,)',
);
/** What stands between the old time and the new. */
const TOWARDS = cue(
  '-> → ➡️? (?:搬|挪|改|调整?|换|移|变|推迟?|延[期后迟长]?|顺延|提前)[到至成为在]?',
  "to(?! (?:meet|be|take|the (?!\\d))), till?, until, is, are, 's(?= now| at| in), should be, it'?s, will (?:now )?(?:be|meet|start|take place), now, meets, starts, due, (?<=swap\\w* .*)for, make it",
);
/** "Do the essay first". */
const FIRST = cue(
  '^先(?:写|做|弄|搞|复习|把) (?<=^先把.*)[写做]完?了?$',
  '^(?:do|finish)(?= .* first$), (?<=^(?:do|finish) .*)first$, ^start with',
);
const SETTING = cue('设[为成]', 'make, set, mark, first');
const ENDING = cue('结束', 'ends?(?!.* habit$), (?:leav(?:e|ing)|get(?:ting)? off)(?= work)');
const LASTING = cue(
  '以后 今后 往后都 每次',
  'from now on, going forward, for good, permanently, rest of (?:the )?(?:term|semester), always',
);
const DEADLINE = cue('ddl 交 截止', 'due, deadline');
const FORMERLY =
  /\b(?:instead(?: of)?|rather than|not) (?:in |at |on )?([TR]+|\d\d?(?: ?(?:-|to|till?) ?\d\d?)?\b)|(?:原[定来]?[于在]?|不是)[TR]+/;

/** With no verb of moving, only a whole name tells a change from something new. */
function restates(
  { what = '', things, unread }: Naming,
  { shape, dates, setting }: Clause,
): boolean {
  // "Flashcards every other day".
  if (isHabit(things[0], setting))
    return (
      unread.length === 0 &&
      dates.some(({ rrule, grain }) => rrule && grain === 'day') &&
      /^[^T]+T+\W*$/.test(shape)
    );
  // "Saturday's shift is 12-8".
  if (things.every(({ kind }) => kind === 'event'))
    return unread.length === 0 && /(?:\bis|'s) T|是T/.test(shape);
  const isDated = /\bthe .* is T/.test(shape) && dates[0]?.phrase.monthDay && !isSortAlone(what);
  const isWhole =
    Boolean(isDated) ||
    /\bthe .* is due/.test(shape) ||
    things.every((one) => isWholeName(what, one));
  const isExam = things.every(({ id }) => setting.schedule.goals[id]?.kind === 'exam');
  const isGoal = things.every(({ kind }) => kind === 'goal');
  return unread.length === 0 && isWhole && isGoal && (isExam || DEADLINE.test(shape));
}

/** The "3 days" of "pushed back 3 days", but not the 一周 of 下一周. */
function distanceIn({ text, plain }: Clause): Length | undefined {
  return lengthsIn(text).find(
    ({ start, end }) =>
      !/[下上本这第]$/.test(plain.slice(0, start)) &&
      !/^(?: ?from| of |[一二三四五六日])/.test(plain.slice(end)),
  );
}

/** "My shift ends at 3", or "shift on Saturday until 4". */
function isNewEnd({ things }: Naming, clause: Clause): boolean {
  const { shape, dates, setting } = clause;
  const isThen = ({ kind, id }: Thing): unknown =>
    kind === 'event' && occurrenceOf(id, dates[0], setting);
  const isMoved = /mov|resched|switch|chang|bump|push|postpon|delay|[改挪调换推]/.test(shape);
  const isLonger = /extend|延长/.test(shape) && things.every(({ kind }) => kind === 'event');
  const isChanged = MOVING.test(shape) || things.every(isThen);
  return ENDING.test(shape) || isLonger || (hasOnlyAnEnd(clause) && !isMoved && isChanged);
}

function isMove(kind: Change, naming: Naming, clause: Clause): boolean {
  const { shape, places, setting } = clause;
  const { things, unread } = naming;
  const isCourse = things.every((thing) => thing.kind === 'course');
  const isWork =
    things.length > 0 &&
    things.every(
      ({ kind: sort, id }) => sort === 'goal' && setting.schedule.goals[id]?.kind !== 'exam',
    );
  // "Move the essay to Saturday" says when to work on it, and is a wish.
  if (isWork && /\b(?:move|push|postpone|delay)\b|[挪移放]/.test(shape) && !DEADLINE.test(shape))
    return false;
  // "Friday's is cancelled, read instead" gives no new time.
  if (CANCEL.test(shape) && clause.times.length + places.length < 2) return false;
  // Other words beside the name may make it somebody else's. A notice is wordy, but is about our course.
  if (unread.some((run) => /\D/.test(run)) && !isCourse) return false;
  // "I work Tuesdays now" leaves Saturday's one shift alone.
  const isOnce = ({ kind: sort, id }: Thing): boolean =>
    sort === 'event' && !setting.schedule.calendarEvents[id]?.rrule;
  if (clause.repeats && things.some(isOnce) && /^i work/.test(shape)) return false;
  if (DENYING.test(factsOf(clause).replace(FORMERLY, ''))) return false;

  const hasVerb =
    kind !== 'move' ||
    MOVING.test(shape) ||
    /T.*(?:\bnot |不是)[T\d]+\W*$|不是T.*是T/.test(shape) ||
    /from now on/.test(clause.plain) ||
    isNewEnd(naming, clause);
  const isInRoom =
    places.length > 0 && unread.length === 0 && things.some((thing) => thing.kind === 'course');
  return hasVerb || isInRoom || restates(naming, clause);
}

/** The words before and after the "to" of a move. Each is read alone, or their times would make a range. */
function sidesOf(text: string, { shape, setting }: Clause): Clause[] {
  // Where the old time is said apart, a "to" within a time is that of the new hours.
  const cuts = spansOf(TOWARDS, folded(text))
    .filter(({ start }) => shape[start] !== 'T' || !FORMERLY.test(shape))
    .slice(0, MAX_SPLITS);
  const sides = [...cuts, { start: 0, end: 0 }].map(({ start, end }) => {
    const target = text
      .slice(end)
      .trim()
      .replace(/^\d\d?(?=$| (?:on|to(?=m)|this|next|from|same|\w+day))/, 'at $&');
    return [clauseOf(text.slice(0, start), setting), clauseOf(target, setting)];
  });
  const withTimes = (count: number, among = sides): Clause[] | undefined =>
    among.find(([, target]) => target?.times.length === count);
  return (
    withTimes(1, sides.slice(0, -1)) ??
    withTimes(shape.includes('R') ? 0 : 1) ??
    withTimes(1) ??
    withTimes(0) ??
    []
  );
}

/** A room with no number, as in "will meet in the library". */
function placeNamed(target: Clause, { shape }: Clause): string | undefined {
  const saysWhere = target.when
    ? /(?:meet|held) in/
    : /(?:meet|held|moved?) (?:in|to)|[换改挪搬][到为在成]/;
  if (!saysWhere.test(shape)) return undefined;
  const named = titleIn(target, without(/上课?了?$/, target.shape));
  return named && named.split(' ').length <= MAX_ROOM_WORDS ? named : undefined;
}

function destinationIn(
  clause: Clause,
  isCourse: boolean,
): Pick<Request, 'when' | 'to' | 'place'> | undefined {
  const { text, shape, places, setting } = clause;
  const formers = spansOf(FORMERLY, shape).slice(0, 1);
  const [former] = formers.map(
    ({ start, end }) => clauseOf(text.slice(start, end).replace('不是', ''), setting).when,
  );
  const rest = blanked(text, formers, ' ');
  const [old, target] = sidesOf(rest, clause);
  if (!old || !target || hasTimeWord(old.shape) || hasTimeWord(target.shape)) return undefined;

  const place =
    places.findLast((room) => rest.includes(room)) ??
    (isCourse ? placeNamed(target, clause) : undefined);
  const [when, to] = [former ?? old.when, target.when];
  // In "chem is in Noyes 217 on Friday" the day only says which lesson.
  const isOfRoomOnly =
    place &&
    !when &&
    !/\bto T|[到至]T/.test(shape) &&
    !/^(?:on |at )?T+(?!T| in R)/.test(target.shape);
  if (isOfRoomOnly) return { when: to, place };
  return (to ?? place) ? { when, to, place } : undefined;
}

function readMove(clause: Clause, before?: Request): Request | undefined {
  const { text, plain, shape, lengths, setting } = clause;
  const isLater = LATER.test(shape) || /\blater\b/.test(plain);
  const kind = EARLIER.test(shape) ? 'earlier' : isLater ? 'later' : 'move';
  const distance = kind === 'move' ? undefined : distanceIn(clause);
  const cues = [FORMERLY, TOWARDS, EARLIER, LATER, MOVING, ENDING];
  const naming = nameToChange(
    blanked(shape, distance ? [distance] : [], 'L'),
    cues,
    setting,
    before,
  );
  const { what, things } = naming;
  const isNamedByHour = naming.unread.length === 0 && /^(?:move )?my T/.test(shape);
  if (!(what ?? isNamedByHour) || !isMove(kind, naming, clause)) return undefined;

  if (isNewEnd(naming, clause))
    return { kind: 'resize', what, to: clause.when ?? destinationIn(clause, false)?.to };
  if (distance) {
    // In "extended to Sunday, and it takes an hour" the length is no distance.
    if (/(?:\b(?:to|till?|until) |[到至])T/.test(shape.slice(0, distance.start))) return undefined;
    const { when } = clauseOf(text.slice(0, distance.start), setting);
    return { kind, what, when, length: text.slice(distance.start, distance.end) };
  }
  const isCourse = things.every((thing) => thing.kind === 'course');
  const destination = lengths.length === 0 ? destinationIn(clause, isCourse) : undefined;
  return destination && { kind, what, ...destination };
}

/** A change to something that the student has. */
export function readChange(clause: Clause, before?: Request): Request | undefined {
  const { shape, text, plain, setting } = clause;
  const [, english, chinese, name] = RENAME.exec(plain.trim()) ?? [];
  const written = name && text.trim().slice(-name.length);
  if (written) return { kind: 'rename', what: english ?? chinese, to: written.replace(QUOTES, '') };

  const first =
    FIRST.test(shape) && !/[TL]/.test(shape) && namingIn(without(FIRST, shape), ['goal'], setting);
  if (first && first.what && first.unread.length === 0)
    return { kind: 'important', what: first.what };
  const rank = firstOf({ unimportant: UNIMPORTANT, important: IMPORTANT }, shape);
  if (rank && !/[TL]/.test(shape)) {
    const { what } = namingIn(without([UNIMPORTANT, IMPORTANT, SETTING], shape), ['goal'], setting);
    return what && !DENYING.test(without(UNIMPORTANT, shape)) ? { kind: rank, what } : undefined;
  }
  const change = readMove(clause, before) ?? readRemoval(clause, before);
  return change && { ...change, isLasting: LASTING.test(plain) };
}
