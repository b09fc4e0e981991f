import { hasTimeWord } from '../dates/left-over';
import { lengthsIn } from '../dates/read-length';
import { likeness, type Thing, wordingOf } from '../names';
import type { Change, Request } from '../request';
import type { Setting } from '../setting';
import { folded } from '../spelling';
import { type Clause, clauseOf, spansOf, wordsOf } from './clause';
import { cue, without } from './cue';
import { DENYING, factsOf } from './moods';
import { type Naming, namingIn } from './naming';
import { titleIn } from './title';

const ANY: Thing['kind'][] = ['goal', 'course', 'event', 'todo'];

const MAX_ROOM_WORDS = 3;
const MAX_SPLITS = 6;

const RENAME =
  /^(?:rename (.+) (?:to|as) |把?(.+?)(?:改名[为叫成]?|重命名[为成]?|名字改[为成]))(.+)$/;
export const UNIMPORTANT = cue(
  '不太?重要 不着?急 优先级(?:最|调|放)?低一?点? 低优先级 可以放一?放',
  "low(?:est|er)? priority, (?:not|isn'?t|less) (?:that |very |so |a )?(?:important|urgent|priority), optional, can wait, deprioriti[sz]e",
);
export const IMPORTANT = cue(
  '(?:最|很|特别|比较|非常|更|超)(?:重要|要紧|急) 高?优先级?(?:最高|调高|安排|排)?',
  '(?:top|high|highest|first|main|#1) priority, (?:most|really|very|super) (?:important|urgent), prioriti[sz]e, priority, urgent, matters most, comes first',
);
const DELETE = cue(
  '删[除掉]? 去掉 移除 退[课掉选]? 不[用要]再?(?:交|做|写|提醒我?)(?=[^,]*了) 不[用要]了 不[背练学修考]了 别再?提醒我',
  "delete, remove, drop, dropp(?:ed|ing), withdrew, get rid of, quit, stop(?:ped)?(?: doing)?, scrap, not taking(?=.*anymore), no longer (?:need|have|taking), (?:don'?t|do not) (?:need|have) to (?:do|write|submit)",
);
const CANCEL = cue(
  '取消 停课 停一次 暂停 停了 不用?[上开去办]了? 没了',
  "cancel, cancell?ed, cancell?ing, called off, not happening, (?:is|'s) off, (?:will not|won'?t|not) (?:meet|meeting|be held), (?<=^|[,.] |there'?s |there is |be |have |so )no(?= \\w), not (?:working|going to), cut",
);
const LATER = cue(
  '推迟? 延[期后迟长]? 顺延 往后 晚(?=L|.{1,3}[天周])',
  'push(?:ed)?, postponed?, delay(?:ed)?, extend(?:ed)?, extension, later, back, (?:extra|more|another) (?:days?|weeks?)',
);
const EARLIER = cue(
  '提前 往前',
  'earlier, (?:brought|bring|pulled|moved?)(?= .*(?:forward|up)\\b), forward, sooner',
);
const MOVING = cue(
  '搬 挪 改 调整? 换 移 变 更改 说错了 应该是',
  'moved?, moving, moves, reschedul\\w+, changed?, switch(?:ed)?, swapped, shifted, bumped, relocated, now, instead, (?:will|to) (?:meet|be held|take place), meets, make, actually, i meant?, ^no(?=,)',
);
/** What stands between the old time and the new. */
const TOWARDS = cue(
  '(?:搬|挪|改|调整?|换|移|变|推迟?|延[期后迟长]?|顺延|提前)[到至成为在]?',
  "to(?! (?:meet|be|take|the (?!\\d))), till?, until, is, are, 's(?= now| at| in), will (?:now )?(?:be|meet|start|take place), now, meets, starts, due, (?<=swap\\w* .*)for, make it",
);
const ENDING = cue('结束', 'ends?');
const DEADLINE = cue('ddl 交 截止', 'due, deadline');
const FORMERLY =
  /\b(?:instead(?: of)?|rather than|not) (?:in |at |on )?([TR]+|\d\d?\b)|原[定来]?[于在]?[TR]+/;

function nameIn(shape: string, cues: RegExp[], setting: Setting, before?: Request): Naming {
  const naming = namingIn(
    cues.reduce((rest, words) => without(words, rest), shape),
    ANY,
    setting,
  );
  // "Move it to Friday" speaks of what was named last.
  const isPronoun = !naming.what && naming.unread.length === 0 && before?.kind === 'find';
  return isPronoun ? { ...naming, what: before.what } : naming;
}

function readRemoval(clause: Clause, setting: Setting, before?: Request): Request | undefined {
  const { shape } = clause;
  // "We will pick up on Tuesday" is another sentence, and cancels nothing.
  const sentence = spansOf(/[^.。!]+/g, shape).find(({ start, end }) => CANCEL.test(shape.slice(start, end)));
  const own = clause.times.filter(({ spans: [first] }) => first && sentence && sentence.start <= first.start && first.start < sentence.end);
  const when = wordsOf(clause, own) ?? clause.when;
  if (clause.times.some(({ date }) => date?.before)) return undefined;
  const kind = CANCEL.test(shape) ? 'cancel' : DELETE.test(shape) && 'delete';
  const rest = without(CANCEL, without(DELETE, factsOf(clause)));
  const { what, things, unread } = nameIn(shape, [DELETE, CANCEL], setting, before);
  if (
    !kind ||
    !what ||
    (!when && /\bno \w/.test(shape) && !DELETE.test(shape)) ||
    DENYING.test(
      rest
        .split(/[,;]/)
        .filter((part) => part.includes('_'))
        .join(),
    ) ||
    clause.lengths.length > 0
  )
    return undefined;
  // A notice is wordy, but its lesson is told by its date.
  const isLesson = when && kind === 'cancel' && things.every((thing) => thing.kind === 'course');
  const isCourse = /退|drop/.test(shape) && things.some((thing) => thing.kind === 'course');
  return unread.length === 0 || isLesson
    ? { kind, what: isCourse ? `${what} course` : what, when }
    : undefined;
}

/** With no verb of moving, only a whole name tells a change from something new. */
function restates(
  { what = '', things, unread }: Naming,
  { shape }: Clause,
  { schedule }: Setting,
): boolean {
  // "Saturday's shift is 12-8".
  if (things.every(({ kind }) => kind === 'event'))
    return unread.length === 0 && /\bis T|是T/.test(shape);
  const isWhole = things.every(({ name }) => likeness(wordingOf(what), wordingOf(name)) === 1);
  const isExam = things.every(({ id }) => schedule.goals[id]?.kind === 'exam');
  return (
    unread.length === 0 &&
    isWhole &&
    things.every(({ kind }) => kind === 'goal') &&
    (isExam || DEADLINE.test(shape))
  );
}

function readMove(clause: Clause, setting: Setting, before?: Request): Request | undefined {
  const { text, plain, shape } = clause;
  const kind: Change = EARLIER.test(shape) ? 'earlier' : LATER.test(shape) || /\blater\b/.test(plain) ? 'later' : 'move';
  const [by] = lengthsIn(text).filter(
    ({ start, end }) =>
      kind !== 'move' &&
      !/^ ?from/.test(plain.slice(end)) &&
      !/[下上本这第]$/.test(plain.slice(0, start)) &&
      !/^[一二三四五六日]/.test(plain.slice(end)),
  );
  const worded = by
    ? shape.slice(0, by.start) + 'L'.repeat(by.end - by.start) + shape.slice(by.end)
    : shape;
  const naming = nameIn(
    worded,
    [FORMERLY, /\bonline\b/, TOWARDS, EARLIER, LATER, MOVING, ENDING],
    setting,
    before,
  );
  const { what, things } = naming;
  const hasVerb =
    kind !== 'move' || MOVING.test(shape) || ENDING.test(shape) || /\bis online/.test(shape);
  const isInRoom =
    clause.places.length > 0 &&
    things.some((thing) => thing.kind === 'course') &&
    naming.unread.length === 0;
  if (
    !what ||
    DENYING.test(factsOf(clause).replace(FORMERLY, '')) ||
    !(hasVerb || isInRoom || restates(naming, clause, setting))
  )
    return undefined;
  // "Move the essay to Saturday" says when to work on it, and is a wish.
  const isWork = things.every(
    ({ kind: sort, id }) => sort === 'goal' && setting.schedule.goals[id]?.kind !== 'exam',
  );
  if (isWork && things.length > 0 && /\bmove\b|[挪移放]/.test(shape) && !DEADLINE.test(shape))
    return undefined;
  // Other words beside the name may make it somebody else's. A notice is wordy, but is about our course.
  if (naming.unread.some((run) => /\D/.test(run)) && !things.every((thing) => thing.kind === 'course'))
    return undefined;
  if (ENDING.test(shape)) return { kind: 'resize', what, to: clause.when };
  if (by)
    return {
      kind,
      what,
      length: text.slice(by.start, by.end),
      when: clauseOf(text.slice(0, by.start), setting).when,
    };
  if (clause.lengths.length > 0) return undefined;

  const former = FORMERLY.exec(shape);
  const cut = former
    ? text.slice(0, former.index) +
      ' '.repeat(former[0].length) +
      text.slice(former.index + former[0].length)
    : text;
  const oldTime = former?.[0].includes('T')
    ? clauseOf(text.slice(former.index, former.index + former[0].length), setting).when
    : undefined;
  const splits = [...folded(cut).matchAll(new RegExp(TOWARDS, 'g'))].map(({ 0: words, index }) => [
    index,
    index + words.length,
  ]);
  const sides = [...splits.slice(0, MAX_SPLITS), [0, 0]].map(([end, start]) =>
    [cut.slice(0, end), cut.slice(start).trim().replace(/^\d\d?$/, 'at $&')].map((side) => clauseOf(side, setting)),
  );
  const [old, target] =
    sides.slice(0, -1).find(([, right]) => right?.times.length === 1) ??
    sides.find(([, right]) => right?.times.length === (/R|online/.test(shape) ? 0 : 1)) ??
    sides.find(([, right]) => right?.times.length === 1) ??
    sides.find(([, right]) => right?.times.length === 0) ??
    [];
  if (!old || !target || [old, target].some((side) => hasTimeWord(side.shape))) return undefined;

  const rooms = clause.places.filter((room) => cut.includes(room));
  const isElsewhere =
    /(?:meet|held|moved?) (?:in|to)|online|[换改挪][到为在成]/.test(shape) &&
    things.every((thing) => thing.kind === 'course');
  const named =
    isElsewhere &&
    !target.when &&
    titleIn(target, without(/\b(?:from now on|for good)\b|上课?了?$/, target.shape));
  const place =
    rooms.at(-1) ?? (named && named.split(' ').length <= MAX_ROOM_WORDS ? named : undefined);
  // In "chem is in Noyes 217 on Friday" the day only says which lesson.
  const isWhich =
    place &&
    !old.when &&
    !oldTime &&
    !/\bto T|[到至]T/.test(shape) &&
    !/^T/.test(
      target.shape
        .trim()
        .replace(/^(?:on|at) /, '')
        .replace(/^T+ in R/, 'x'),
    );
  const [when, to] = isWhich ? [target.when, undefined] : [oldTime ?? old.when, target.when];
  return (to ?? place) ? { kind, what, when, to, place } : undefined;
}

/** A change to something that the student has. */
export function readChange(
  clause: Clause,
  setting: Setting,
  before?: Request,
): Request | undefined {
  const { shape, text, plain } = clause;
  const [, english, chinese, name] = RENAME.exec(plain.trim()) ?? [];
  if (name)
    return {
      kind: 'rename',
      what: english ?? chinese,
      to: text
        .trim()
        .slice(-name.length)
        .replace(/^["“]|["”.。]+$/g, ''),
    };

  const rank = UNIMPORTANT.test(shape) ? 'unimportant' : IMPORTANT.test(shape) && 'important';
  if (rank && !/[TL]/.test(shape)) {
    const { what } = namingIn(
      without(IMPORTANT, without(UNIMPORTANT, shape)).replace(
        /\b(?:make|set|mark)\b|设[为成]/g,
        '_',
      ),
      ['goal'],
      setting,
    );
    return what && !DENYING.test(without(UNIMPORTANT, shape)) ? { kind: rank, what } : undefined;
  }
  return readMove(clause, setting, before) ?? readRemoval(clause, setting, before);
}
