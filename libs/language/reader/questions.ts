import { ANY_THING } from '../names';
import { cue, firstOf, without } from '../patterns';
import type { Request } from '../request';
import type { Clause } from './clause';
import { isAsking } from './moods';
import { namingIn } from './naming';

const SHOWING = cue(
  '^(?:帮我|给我)?(?:看看|看一?下|查看|查一?下|查查|列出|显示|告诉我) 给我看看?$ ^T*的?(?:待办列表|课表|安排|日程)$',
  '^(?:\\w+ ){0,3}(?:show|list|tell me(?! (?:T+ )?to)|(?:remind me|let me know)(?= (?:what|when|where))|pull up|check)(?! off), ^(?:my |T+ )(?:schedule|agenda|plan|deadlines|to-?dos)$, ^(?:(?:give me|read) )?(?:my )?(?=(?:reminders|alarms|meetings|appointments)(?: for)? T+$)\\w+',
);
/** The first that fits says what is asked about. */
const TOPICS = {
  on_track: cue(
    '来得及 来不及 [做写学]得完 赶得上 进度(?:怎么样|如何) 能(?:不能)?(?:休息|请假|歇)',
    "on track, (?:i|we) (?:take|have|get|took) T+ off, make (?:it|the deadline), enough time, [io]n time, (?:am i|i'?m) behind, afford",
  ),
  week: cue(
    '第几个?(?:教学)?周 几周了',
    '(?:what|which)(?: \\w+)? week(?= (?:is|are|of|am)|\\??$), week number',
  ),
  next_lesson: cue(
    '下一?[节堂门]课? 接下来(?:上|有)?(?:什么|啥)课 等下(?:上|有)?(?:什么|啥)课',
    'next(?=(?: \\w+)? (?:class|lecture|lesson)), (?:class|lecture|lesson)(?: \\w+){0,3} next',
  ),
  todos: cue(
    '待办 清单',
    'to[- ]?dos?(?= list|\\??$)(?<!(?:have|need|got|left) to do), to-?dos?, my list',
  ),
  reminders: cue('提醒(?!我)', 'reminders?, alarms'),
  free: cue(
    '有没?有?(?:空|时间) 空闲 没事 没课 空着',
    'free, available, (?:have|got)(?: any)? time',
  ),
  exams: cue(
    '(?:什么|啥|哪些|几[门场个]|有|下一?[场门个次])考试 考(?:什么|啥|哪)',
    'exams, tests, midterms, finals, (?:any|next) (?:exam|test|quiz)',
  ),
  due: cue(
    'ddl 截止 到期 逾期 落下 [要得该没]交 交(?:什么|啥) (?:什么|啥|哪些|多少|几个)作业 作业(?:没|要)',
    'due, deadlines?, overdue, assignments, (?:what|any|much) (?:homework|hw), (?:hand|turn) in',
  ),
};
const ASKING_WORDS = cue(
  `(?:什么|啥)时[候间] 什么 啥 哪[儿里些个天]? 几[个门节点天号]? 多[少久长] 天 小时 有没有 是不是 [忙满]不[忙满] 干嘛? 安排 任务 日程 计划 课表 课 事[儿情]? 剩下? 差 需要 排 学 该 应该 现在 接下来 等下 开始 结束 上 考
  看看 看一?下 查[看查]? 列出 显示 告诉 第一节 是 没 下课 下一?次`,
  `wh?at, whats, what'?(?:s|ve), when, when'?s, where, where'?s, which, how, how's, many, much, long, days?, hours?, weeks?, till?, until, before, left, more, any, anything, there, me, show, list, tell, remind, let, know, pull, check,
  schedule[ds]?, agenda, plans?, planned, calendar, classes, class, lectures?, tasks?, events?, meetings, appointments, give, read, sessions?, busy, doing, happening, look, looks, looking, like, should, study, studying, work, working, need, supposed,
  start, starts, end, ends, finish, first, last, coming, still, else, stuff, day's, away`,
);
const OWN_DAY = cue(
  '安排 任务 日程 计划 课 我 干 有 忙 学',
  'i, me, my, on, up, next, schedule, agenda, plan, planned, left, anything, look, class, classes',
);

/** A question is answered from the schedule and changes nothing, so it may be read loosely. */
export function readQuestion(clause: Clause, before?: Request): Request | undefined {
  const { plain, when = /\bmy week\b/.test(plain) ? 'this week' : undefined, setting } = clause;
  const shape = clause.shape.trim();
  if (!isAsking(clause) && !SHOWING.test(shape) && !/^what if/.test(shape)) return undefined;
  const topic = firstOf(TOPICS, shape);
  const own = without(topic ? TOPICS[topic] : [], shape).replace(/(?<=\bi )work\b(?! on)/, 'shift');
  const rest = without(ASKING_WORDS, own);
  const { what, unread } = namingIn(rest, [...ANY_THING, 'item'], setting);

  if (topic === 'on_track' || topic === 'next_lesson' || topic === 'week')
    return { kind: topic, what, when };
  if (/为什么|为啥|如果|要是|\b(?:why|if)\b/.test(shape)) return undefined;
  const isOfTopic = !what && !when && unread.length === 0 && /剩多少|\bit\b/.test(shape);
  if (isOfTopic && before?.kind === 'find' && before.what)
    return { kind: 'find', what: before.what };
  if (what && topic !== 'free' && topic !== 'todos' && topic !== 'reminders')
    return unread.length <= 1 ? { kind: 'find', what, when } : undefined;
  if (topic)
    return unread.length <= 1 || topic === 'todos'
      ? { kind: topic, when, priority: /紧急|urgent/.test(shape) ? 'high' : undefined }
      : undefined;
  return unread.length === 0 && OWN_DAY.test(plain) ? { kind: 'agenda', when } : undefined;
}
