import { describeRule } from '#domain/rules/describe-rule';
import { dayOfWeekOf } from '#time/dates';
import { weekday as weekdayName } from '#rules/words/chinese';
import type { ENGLISH } from './english';
import { bullets, plain } from './markdown';

const EXAMPLES = {
  plan: '帮我排一下，不要早八',
  clear: '周五下午空出来',
  move: '把周末的任务挪到工作日，不要越周',
  limit: '每天最多两个任务',
  deadline: '第16周结束前全部复习完',
  agenda: '明天有什么安排？',
  done: '今天的任务做完了',
  why: '为什么排在这里？',
  note: '记一下：周五之前还书',
  reminder: '下周一上午9点提醒我交报告',
};

export const CHINESE: typeof ENGLISH = {
  examples: EXAMPLES,
  doubts: {
    'unknown-words': (words) => `我没看懂“${words}”`,
    unclear: () => '这些词我都认识，但拿不准你要我做什么',
    question: () => '这像是一个我答不了的问题',
    supposition: () => '这像是一个假设。要求只会改动草稿，你可以直接试，再说“撤销”',
    past: () => '那段时间已经过去了。如果有任务没做，可以说“昨天的没做”',
    'too-long': () => '这段话太长了，请一次说一两个要求',
    'too-early': () => '提醒最多只能提前30天',
    'which-item': () => '我不确定你指哪个任务。请说出它的名字；有重名时请带上科目',
    'which-class': (words) => `“${words}”对得上不止一个任务类，请把名字说全一些`,
    'which-day': () => '我不确定你指哪一天或几点',
    'which-event': () => '叫这个名字的日程没有找到，或者不止一个',
  },
  unchanged: (doubt, example) => `${doubt}。没有做任何改动。可以这样说：“${example}”`,
  connectModel:
    '我是内置解释器。想让任何说法都能被理解，请接入模型：设置 OPENAI_BASE_URL、OPENAI_API_KEY 和 OPENAI_MODEL。',
  help: `我能按下面这类说法安排学习，也听得懂“保存”“撤销”和“补上”：\n\n${bullets(Object.values(EXAMPLES))}`,
  welcome: '不客气。',
  nothingToPlan:
    '还没有可以安排的任务。请先添加任务类，或者说“把线性代数分成10次，6月20日前完成”。',
  nothingToSave: '草稿里没有需要保存的改动。',
  leftAlone: '明白，没有做任何改动。',
  alreadyAllowed: '知道了。没有针对这段时间的规则，所以没有改动。',
  standingRuleHolds: (rule) => `长期规则“${rule}”仍然有效。要改它，请在句首加上“以后”。`,

  rule: (rule, schedule) => plain(describeRule(schedule, rule, 'zh')),
  understood: (rules, isStanding) =>
    `我的理解${isStanding ? '（长期有效）' : ''}：${rules.join('；')}。`,
  tookAsReason: (words) => `“${words}”我当作说明，没有据此改动。`,
  replaced: (rules) => `它取代了之前的规则：${rules.join('；')}。`,
  placed: (count) => `排入了 ${count} 个任务。`,
  moved: (count) => `移动了 ${count} 个任务。`,
  unplaced: (count) => `从计划中拿掉了 ${count} 个任务。`,
  nothingMoved: '没有任务需要移动。',
  nothingMissed: '没有需要补的任务。请先标记落下的，比如说“昨天的没做”。',
  unfit: (count) => `有 ${count} 个任务没找到符合规则的位置：`,
  waysOut: (ways) => `可行的办法：${ways.join('；或 ')}。`,
  brokenPreferences: (count) => `有 ${count} 个任务没能满足偏好。`,
  notSaved: '目前还是草稿，说“保存”就会写入日历。',
  saved: '已保存到日历。',
  declined: '你没有确认，所以没有执行。',
  failed: (reason) => (/[，。？]/.test(reason) ? reason : `没有办成：${reason}`),
  undone: '已撤销上一步改动。',
  dropping: (rule) => `我的理解：取消规则“${rule}”。`,
  dropped: '这条规则已取消。',
  whichItem: '你指哪个任务？请说出它的名字或日期。',
  marked: (names, progress) =>
    `已把${names.join('、')}标为${progress === 'done' ? '完成。' : '未完成。说“补上”就会重新安排。'}`,
  classAdded: (name, parts, endDate) =>
    `已添加「${name}」，共 ${parts} 次，最晚 ${endDate} 完成。说“排一下”就会排进计划。`,
  lessonCancelled: (course, day) => `已取消 ${day}的${course}课。`,

  day: (date) => `${date} ${weekdayName(dayOfWeekOf(date))}`,
  sections: (sections) => `第${sections}节`,
  freeDay: '没有安排',
  notPlaced: '还没有排',
  more: (count) => `还有 ${count} 个`,
  fromDraft: '其中包含尚未保存的改动。',
  noRules: '目前没有任何规则。',
  standing: '长期',
};
