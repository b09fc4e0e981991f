import type { Obstacle, ProblemClass } from '#contracts/planning/problem';
import { MAX_LISTED } from '../wording';
import { dateName, named, ruleInChinese, scopeInChinese } from './chinese-rules';
import { CHINESE_CONCESSIONS } from './concessions';
import type { ENGLISH } from './english';

function all(obstacles: readonly Obstacle[]): string {
  const shown = obstacles.slice(0, MAX_LISTED).map(({ text }) => text);
  return shown.join('、') + (obstacles.length > MAX_LISTED ? `等${obstacles.length}项` : '');
}

const datesOf = ({ name, start_date, end_date }: ProblemClass): string =>
  `${named(name)}的起止日期（${dateName(start_date)}至${dateName(end_date)}）`;

const aimOf = ({ strategy, name }: ProblemClass): string =>
  strategy === 'rapid' ? `为了尽早学完${named(name)}` : `为了把${named(name)}排得均匀`;

export const CHINESE: typeof ENGLISH = {
  rule: (rule, _grid, names) => ruleInChinese(rule, names),
  scope: (scope, names) => {
    const subjects = scopeInChinese(scope, names);
    return subjects && `（针对${subjects}）`;
  },
  concessions: CHINESE_CONCESSIONS,

  obstacles: {
    named,
    rule: (rule) => `规则“${rule}”`,
    daysOff: '假期安排',
    course: '课程',
    missedSession: '错过的任务',
    otherItems: '其他任务',
    order: '学习顺序',
    orderWith: (name, comesFirst) =>
      `学习顺序（${named(name)}应在它之${comesFirst ? '前' : '后'}）`,
    past: '已经过去的时间',
    blocks: '一天的时段划分',
    classDates: datesOf,
    noOpenDay: (goal) => `${datesOf(goal)}，其间本学期已没有可排的日子`,
    tooLong: (sections) => `它的长度（一天里没有哪个时段放得下${sections}节）`,
    isDone: '它已经完成（请先取消完成标记）',
    hasBegun: '它的时间已过（请先标为错过）',
  },

  here: {
    anchored: ({ text }) => `不能移动：${text}。`,
    missed: '它已标为错过，补排时会得到新的位置。',
    inSpiteOf: (faults) => `它现在的位置与${all(faults)}冲突。`,
    onIdealDay: (goal) => `${aimOf(goal)}，这一天最理想。`,
    idealDay: (goal, date) => `${aimOf(goal)}，最理想的日子是${dateName(date)}。`,
    against: (preferences) => `排在这里没能照顾到${all(preferences)}。`,
    narrowedBy: (rules) => `可选的位置受限于${all(rules)}。`,
    noOtherBlock: '不挪动其他任务的话，它没有别的时段可选。',
    otherBlocks: (count) => `不挪动其他任务，它还有 ${count} 个时段可选。`,
    notPlacedYet: (blocks) => `它还没有安排，有 ${blocks} 个时段可选。`,
    noBlock: (obstacles) => `它还没有安排，也没有时段可选，受限于${all(obstacles)}。`,
  },

  there: {
    barred: (obstacles) => `不能排在那里，受限于${all(obstacles)}。`,
    allowed: '可以排在那里。',
    dayBarred: (date, obstacles) => `${dateName(date)}排不进去，受限于${all(obstacles)}。`,
    dayAllowed: (date, section) => `可以排在${dateName(date)}，从第${section}节开始。`,
    against: (preferences) => `那样会照顾不到${all(preferences)}。`,
    offBlocks: '自动安排会对齐大节、不跨时段，所以不会从那一节开始。',
    further: (days, idealDate) => `那样离最理想的${dateName(idealDate)}会再远 ${days} 天。`,
    busier: (others) => `那天更忙，已经有 ${others} 个任务。`,
    noNeed: '那里没什么不好，只是没有必要就不会挪动任务。',
  },

  misfit: {
    hopeless: '没有任何位置可排。',
    notFound: '没有找到位置，但不排除有。',
    overfull: (count) => `不可能全部排下：无论怎么排，都至少剩下 ${count} 个任务。`,
    withCauses: (finding, obstacles) => `${finding}受限于${all(obstacles)}。`,
  },
};
