import { isHabit, isSortAlone, type Thing } from '../names';
import { cue, firstOf, spansOf, without } from '../patterns';
import type { Request } from '../request';
import { type Clause, isOneList, timingOf } from './clause';
import { DENYING, factsOf } from './moods';
import { nameToChange } from './naming';

const DELETE = cue(
  '删[除掉]? 去掉 移除 退[课掉选]? 不[用要]再?(?:交|做|写|提醒我?)(?=[^,]*了) 不[用要]了 不想?[考做干]了 不想?再?[背练学修](?=[^,]{0,8}了) 别再?提醒我',
  "delete, remove, drop, dropp(?:ed|ing), withdrew, get rid of, ^end(?=.* habit$), ^take(?=.* off my), off my (?:schedule|calendar|plan|list), (?:is|are) over for the (?:term|semester), quit(?:ting)?, stop(?:ped)?(?: doing)?, scrap, not taking(?=.*anymore), no longer (?:need|have|taking), don'?t (?:need|want to do|wanna do)(?=.*anymore), (?:don'?t|do not) (?:need|have) to (?:do|write|submit)",
);
export const CANCEL = cue(
  '取消 [请放]假 停[课上] 停一次 暂停 停了 不用?[上开去办]了? 没了',
  "cancel, cancell?ed, cancell?ing, called off, not happening, (?:is|'s) off, (?<=^\\w+ )off(?= T), (?:will not|won'?t|not) (?:meet|meeting|be held), (?<=^|[,.] |there'?s |there is |be |have |so )no(?= (?!wait|sorry)\\w), not going to, not(?= working), (?:can'?t|cannot|won'?t) (?:make(?! it)|go to|be at), cut, (?<=^|^i'?m )skip(?:ping)?, (?<=(?:got|have) T+ )off(?= [a-z])",
);

/** "All homework", "the essay's deadline" and a sigh such as 不想学了 do not remove the thing named. */
function asksForOther(what: string, things: Thing[], { shape, setting }: Clause): boolean {
  const isReminder = ({ kind, id }: Thing): boolean => {
    const { start, end } = setting.schedule.calendarEvents[id] ?? {};
    return kind === 'todo' || (kind === 'event' && start === end);
  };
  return (
    (isSortAlone(what) && /\ball\b|全|所有/.test(shape)) ||
    (/的提醒|提醒我|(?:the|my) reminder/.test(shape) && !things.every(isReminder)) ||
    /deadline|due date|截止|ddl|(?:gonna|going to) (?:drop|quit)/.test(shape) ||
    (shape.includes('不想') && !isHabit(things[0], setting))
  );
}

/** Something is cancelled or deleted. */
export function readRemoval(clause: Clause, before?: Request): Request | undefined {
  const { shape, setting } = clause;
  // "We will pick up on Tuesday" is said apart, and cancels nothing.
  const sentence = spansOf(isOneList(clause) ? /[^.。!]+/g : /[^.。!,;]+/g, shape).find(
    ({ start, end }) => CANCEL.test(shape.slice(start, end)),
  );
  const own = clause.times.filter(
    ({ spans: [first] }) =>
      first && sentence && sentence.start <= first.start && first.start < sentence.end,
  );
  const said = timingOf(clause.text, own).when ?? clause.when;
  const when = /[以今]后(?=周|星期)/.test(clause.plain) ? `每${said ?? ''}` : said;
  if (clause.dates.some(({ before }) => before)) return undefined;
  const kind = firstOf({ cancel: CANCEL, delete: DELETE }, shape);
  if (!kind || clause.lengths.length > 0) return undefined;
  const { what, things, unread } = nameToChange(shape, [DELETE, CANCEL], setting, before);
  const breaths = without([DELETE, CANCEL], factsOf(clause)).split(/[,;]/);
  const isDenied = breaths.some((breath) => breath.includes('_') && DENYING.test(breath));
  // "My meeting" names nothing of the student's, and the reply says so.
  if (!what && unread.length === 1 && unread.every(isSortAlone)) return { kind, what: unread[0] };
  // "My 2pm is cancelled".
  if (!what && unread.length === 0 && clause.hasClock && /\bmy T/.test(shape) && !isDenied)
    return { kind, when };
  if (!what || isDenied || (!when && /\bno \w/.test(shape) && !DELETE.test(shape)))
    return undefined;
  if (asksForOther(what, things, clause)) return undefined;
  // A notice is wordy, but its lesson is told by its date. A deadline or a make-up in it is news of its own.
  const isLesson = when && kind === 'cancel' && things.every((thing) => thing.kind === 'course');
  if ((isLesson && /\bdue T/.test(shape)) || /make.?up.*T|T补/.test(shape)) return undefined;
  const isCourse = /退|drop/.test(shape) && things.some((thing) => thing.kind === 'course');
  const isSeries = things.some(
    ({ kind: sort, id }) =>
      sort === 'goal' &&
      (setting.schedule.goals[id]?.repeat ?? setting.schedule.goals[id]?.beforeEachLesson),
  );
  const isStopped = isSeries && !/删|除|delete|remove|get rid/.test(shape);
  return unread.length === 0 || isLesson
    ? { kind: isStopped ? 'cancel' : kind, what: isCourse ? `${what} course` : what, when }
    : undefined;
}
