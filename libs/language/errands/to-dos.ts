import type { Intent, TodoQuery } from '../intent';
import { EN_NUMBER, numberOf, ZH_NUMBER } from '../lexicon/numbers';
import type { Setting } from '../setting';
import { consistsOf, matterOf, splitDate, titleOf, withoutCourtesy } from './wording';

const NOTES = [
  /^(?:记一?下(?!来)|记下来|记一笔|记录一下|随手记|记着|备忘\s*[:：]|(?:添加|新增|新建|创建|加|记)一?[个条]?(?:待办(?:事项)?|todo|备忘)|待办\s*[:：])(.+)$/i,
  /^把?(.+?)[,，\s]?(?:帮我)?(?:添加|加|记|放|写)[到进入在]我?的?(?:待办(?:事项|清单|列表)?|todo)[里上]?$/i,
  /^(.+)[,，]\s*(?:帮我)?记(?:一下|下来|着)$/,
  /^(?:(?:add|create|new) (?:an? )?(?:new )?(?:to[- ]?do(?: item)?|note)\b|(?:to-?do|(?:quick )?note(?: to self)?)\s*[:,]|(?:jot|note|write) down\b|make a note\b)(.+)$/i,
  /^(?:add|put) (?:to|on) my (?:to[- ]?do(?:s| list)?|list)\b(.+)$/i,
  /^(?:add|put) (.+) (?:to|on) (?:my|the) (?:to[- ]?do(?:s| list)?|list)$/i,
];

const TODO =
  /待办|\bmy list\b|ddl|截止|到期|\bto-?dos?\b|\bto do list\b|\bdeadlines?\b|\bdue\b|紧急|\burgent\b/i;
const URGENT = /紧急|最急|\burgent\b/i;
const IMPORTANT = /重要|优先级|\b(?:important|priority)\b/i;
const WITH_FINISHED =
  /(?:包括|包含|含)?(?:已经?完成|做完)的|\b(?:including )?(?:completed|finished)\b/i;
const COUNT = new RegExp(`前?(${ZH_NUMBER})[个条件]|\\b(?:top|first|next) (${EN_NUMBER})\\b`, 'i');
const isOnlyAsking = consistsOf(
  `我 的 都 还 有 看 查 一下 下 列表 列出? 显示 哪些 什么 啥 几个 多少 待办 事项 清单 里 任务 事情? 是
  没有?(?:做|完成)完? 未完成 要做? 剩下? 最近? 快要? 所有 全部 按 排序 ddl 截止 到期 没 [,，]`,
  `what(?:.?s)? which show list me my all is are do i have on any anything there left still open the
  to-?dos? to deadlines? due most items? tasks? things ones see give by coming up soon for got`,
);

export function readNote(message: string, setting: Setting): Intent | undefined {
  // A deadline may stand outside the frame: "add the form to my list for Friday".
  const { when, rest } = splitDate(withoutCourtesy(message), setting);
  const note = NOTES.map((pattern) => pattern.exec(titleOf(rest))?.[1]).find(Boolean);
  const title = matterOf(note ?? '');
  return title === '' ? undefined : { kind: 'addTodo', title, deadline: when };
}

export function readTodoQuery(message: string, setting: Setting): Intent | undefined {
  const { date, when, rest } = splitDate(withoutCourtesy(message), setting);
  const filters = [URGENT, IMPORTANT, WITH_FINISHED, COUNT];
  const frame = filters.reduce((words, filter) => words.replace(filter, ' '), rest);
  if (!TODO.test(rest) || !isOnlyAsking(frame)) return undefined;

  const [, chinese, english] = COUNT.exec(rest.toLowerCase()) ?? [];
  const query: TodoQuery = {
    deadline_before: when,
    deadline_after: date?.before ? undefined : when,
    ...(URGENT.test(rest) && { quadrant: 1 }),
    ...(IMPORTANT.test(rest) && { sort_by: 'priority' }),
    ...(WITH_FINISHED.test(rest) && { include_completed: true }),
    ...(COUNT.test(rest) && { limit: numberOf(chinese ?? english) }),
  };
  return { kind: 'listTodos', query };
}
