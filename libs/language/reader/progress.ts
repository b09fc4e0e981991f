import { whensIn } from '../dates/when';
import { isSortAlone, isWholeName, thingsNamed } from '../names';
import { cue, firstOf, without } from '../patterns';
import type { Request } from '../request';
import { DOING, readAmount } from './amounts';
import { type Clause, isOneList } from './clause';
import { DENYING } from './moods';
import { namesIn } from './naming';

const MISSED = cue(
  `(?:(?:啥|什么)[也都])?没有?(?:来得及|顾上|时间)?(?:${DOING}|完成)完? 错过了? 漏了 未完成 翘了 忘[了记]?${DOING} 鸽了`,
  "missed, skipped, did nothing, got nothing done, (?:did ?n'?t|did not|never|couldn'?t|forgot to) (?:do|get a?round to|get to|study|have time for|got to)",
);
const DONE = cue(
  `${DOING}[完好][了啦咯喽]? 完成了? 搞定了? 提?交(?:上去|掉)?[了啦] 已提?交 [✅✔✓] 拿下了 完事了? 结束了 勾掉 打个?勾 标记?[为成] 复习过了`,
  '100%, done, finished, completed?, submitted, (?:turned|handed)(?= .*in), wrapped, knocked, tick(?:ed)?, check(?:ed)?(?= .*off), mark, did, (?<=(?:turned|handed|submitted|finished) .*)(?:late|early|on time)',
);
/** 背了 and "did my reading" tell of one sitting, where 写完了 tells of the whole. */
const DID_SESSION = cue(`${DOING}[了过] 打卡了?`, 'practi[sc]ed, reviewed, studied');
const MARKS = { missed: MISSED, done: DONE, did_session: DID_SESSION };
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

/** Anywhere beside a mark, these say that it does not hold for all of the work. */
const NOT_ALL = cue(
  '[就只还]差 但 不过 除了 还[有剩要]',
  'except, but, well, left, still, needs?, redo',
);

/** With no 了 it is an order. */
const TO_FINISH = /^(?:把.*[写做]完|[写做]完[^了啦]+)$/;
const IN_THE_PAST = /[了过没]|ed\b|did|was|got|been|had/;

/** "Done by Friday" and 今晚写完 are plans. A bare weekday may be the last one. */
const isAhead = ({ shape, when, dates, setting }: Clause): boolean =>
  dates.some(({ before }) => before) ||
  when?.endsWith('后') === true ||
  whensIn(when, setting, `${setting.today}T00:00:00`).some(
    ({ start, phrase }) =>
      start > setting.minute &&
      !(
        (phrase.weekdays ?? phrase.monthDay ?? phrase.shift?.seconds) &&
        !phrase.week &&
        IN_THE_PAST.test(shape)
      ),
  );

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

/** What has been done, and how much is left. */
export function readProgress(clause: Clause, before?: Request): Request | undefined {
  const { shape, when, setting } = clause;
  const told = readErrandDone(clause) ?? readAmount(clause, before);
  if (told ?? clause.lengths[0]) return told;
  if (WAS_ILL.test(shape.replace(/[.。!]+$/, '')) && !isAhead(clause))
    return { kind: 'missed', when };
  const kind = firstOf(MARKS, shape);
  const rest = without([MARKS[kind ?? 'done'], DONE], shape);
  if (
    DENYING.test(rest) ||
    STILL_AHEAD.test(rest.split(/[,;]/)[0] ?? '') ||
    isAhead(clause) ||
    !isOneList(clause) ||
    NOT_ALL.test(rest) ||
    TO_FINISH.test(shape) ||
    (kind === 'missed' && /完/.test(shape) && !when)
  )
    return undefined;

  const { what, unread } = namesIn(without(A_SESSION, rest), ['goal', 'item', 'todo'], setting);
  // "All my homework" is more than the one thing that has the word in its name.
  const isOfMany = what && isSortAlone(what) && /\ball (?!done)|[都全]/.test(shape);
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
