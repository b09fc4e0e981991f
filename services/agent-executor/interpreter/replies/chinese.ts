import { describeRule } from '#domain/rules/rule-views';
import { bullets, plain } from '../../conversations/markdown';
import type { ENGLISH } from './english';

const EXAMPLES = [
  '电路作业下周一交，大概要两个小时',
  '每周二晚上6点半到8点做家教',
  '每天背20分钟单词',
  '下周一上午9点提醒我交报告',
  '周五下午空出来',
  '一天最多学4个小时',
  '这周有什么要交的？',
  '下节课在哪上？',
];

const PLAIN_ONLY = '我只能读懂直接的说法。发送“帮助”可以看例子。';

export const CHINESE: typeof ENGLISH = {
  examples: EXAMPLES,
  doubts: {
    'unknown-words': (words) => `我没看懂“${words.join('…')}”，所以没有改动。${PLAIN_ONLY}`,
    unclear: () => `我拿不准你要我做什么，所以没有改动。${PLAIN_ONLY}`,
    question: () => `这个问题我没法从日历里找到答案。${PLAIN_ONLY}`,
    supposition: () =>
      '这像是一个假设，所以我没有改动。改动会先进入草稿，你可以直接试，再说“撤销”。',
    past: () => '那个时间已经过去了，所以我没有改动。你指的是什么时候？',
    'too-long': () => '这段话太长了，请分几次发送。',
    'too-early': () => '提醒最多只能提前30天。',
    'which-item': () => '你指哪项任务？请说出它的名字或日期。',
    'which-one': (names) => `你指的是${names.map((name) => `“${name}”`).join('还是')}？`,
    'no-such': ([name = '']) => `我没有找到叫“${name}”的内容。`,
    'no-lesson': () => '那个时间没有这样的课，所以我没有改动。',
    'which-day': () => '是哪一天、几点？',
    'which-half': ([morning, evening]) => `是${morning}还是${evening}？`,
    'what-start': () => '几点开始？',
    'nothing-then': () => '那段时间没有未完成的任务，所以我没有改动。',
    'how-long': () => '大概需要多长时间？',
    'what-title': () => '它叫什么名字？',
    unsure: () => '我不确定你是否要把它加入日历，所以还没有添加。',
  },
  help: `可以告诉我你的作业、日程和进度，也可以直接提问。我还听得懂“排一下”“保存”和“撤销”。\n\n${bullets(EXAMPLES)}`,
  noted: '好的。',
  welcome: '不客气。',
  nothingToPlan: `还没有可以安排的任务。可以先告诉我一项，比如“${EXAMPLES[0] ?? ''}”。`,
  leftAlone: '明白，没有做任何改动。',
  everyWeek: '以后每周都这样。如果只是最近这一次，请说“只是这一次”。',
  alreadyAllowed: '知道了。没有针对这段时间的规则，所以没有改动。',
  rule: (rule, schedule) => plain(describeRule(schedule, rule, 'zh')),
  understood: (rules) => `我的理解：${rules.join('；')}。`,
  tookAsReason: (words) => `“${words}”我当作说明，没有据此改动。`,
  assumedHour: (time) => `你没有说几点，我按${time}设置。`,
  assumedStudy: (length) => `你没有说要复习多久，我按${length}安排。`,
  declined: '你没有确认，所以没有执行。',
  noRules: '目前没有任何规则。',

  week: (week, weeks, day) => `${day}是第${week}周，本学期共${weeks}周。`,
  outsideTerm: (day) => `${day}不在任何学期内。`,
  nextLesson: (lesson) => `下节课是${lesson}。`,
  noLessons: '之后没有课了。',
  noLessonThen: (name) => `那时没有“${name}”。`,
  inDays: (days) => ['就在今天', '就在明天'][days] ?? (days < 0 ? '已逾期' : `还有${days}天`),
  nextSitting: (when) => `下次安排在${when}`,
  leftOfHabit: (today, week) => `今天还剩${today}，本周还剩${week}`,
  notPlanned: '还没有安排',
  nothingDue: (days) => `${days}没有要交的。`,
  noExams: '之后没有考试。',
  noTodos: '没有未完成的待办。',
  noReminders: '没有这样的提醒。',
  isFree: '那时你有空。',
  isBusy: '那时没空：',
  freeTimes: (times) => (times ? `空闲 ${times}` : '没有空闲时间'),
};
