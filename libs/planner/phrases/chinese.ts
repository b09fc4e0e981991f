import type { Obstacle } from '#contracts/planning/unfit';
import { date, duration, listed, name as named, time } from '#rules/words/chinese';
import { clockTimeOf, DAY_MINUTES, dateOfMinute, type LocalMinute } from '#time/span';
import type { Item } from '../model/item';
import type { ENGLISH } from './english';

const all = (obstacles: readonly Obstacle[]): string => listed(obstacles.map(({ text }) => text));
const dayOf = (minute: LocalMinute): string => date(dateOfMinute(minute));
const moment = (minute: LocalMinute): string => dayOf(minute) + clockTimeOf(minute);

function windowOf({ goal, window, deadline }: Item): string {
  if (goal.kind === 'habit') return `它所属的日子（${dayOf(window.start)}）`;
  const end = deadline === window.end ? moment(deadline) : dayOf(window.end - 1);
  return `${named(goal.name)}的起止日期（${dayOf(window.start)}至${end}）`;
}

function aimOf({ goal, review, deadline }: Item): string {
  if (review) return `为了隔 ${review.idealDays} 天再复习`;
  if (goal.strategy === 'rapid') return `为了尽早学完${named(goal.name)}`;
  return deadline === undefined
    ? `为了把${named(goal.name)}排得均匀`
    : `为了从容完成${named(goal.name)}`;
}

export const CHINESE: typeof ENGLISH = {
  language: 'zh',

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
    reviewOf: (name, comesFirst) =>
      `复习间隔（${named(name)}至少要${comesFirst ? '早' : '晚'}一天）`,
    leftOut: (name) => `排在它前面、还没有位置的${named(name)}`,
    past: '已经过去的时间',
    tooFar: '三年以后的日期',
    blocks: '一天的时段划分',
    hours: '学习时段',
    travel: (minutes) => `课程和日程前后${duration(minutes)}的路程`,
    break: (minutes) => `任务之间${duration(minutes)}的休息`,
    dailyMinutes: (minutes) => `每天${duration(minutes)}的上限`,
    embedding: (goal, course) => `${named(goal)}不在课上学的设置（${course}）`,
    window: windowOf,
    noOpenDay: (item) => `${windowOf(item)}，其间已没有可排的日子`,
    tooLong: ({ sections, minutes }) =>
      `它的长度（一天里没有哪个时段放得下${sections ? `${sections}节` : duration(minutes)}）`,
    isDone: '它已经完成（请先取消完成标记）',
    hasBegun: '它的时间已过（请先标为错过）',
  },

  here: {
    immovable: ({ text }) => `不能移动：${text}。`,
    missed: '它已标为错过，补排时会得到新的位置。',
    byHand: '这是你自己选的位置。',
    inSpiteOf: (faults) => `它现在的位置与${all(faults)}冲突。`,
    habit: '习惯每天排一次，只要有空就排在同一时间。',
    ready: (minutes, deadline) => {
      const days = Math.floor(minutes / DAY_MINUTES);
      return `它结束时，离${moment(deadline)}还有${days > 1 ? ` ${days} 天` : duration(minutes)}。`;
    },
    onIdealDay: (item) => `${aimOf(item)}，这一天最理想。`,
    idealDay: (item, ideal) => `${aimOf(item)}，最理想的日子是${date(ideal)}。`,
    against: (preferences) => `排在这里没能照顾到${all(preferences)}。`,
    narrowedBy: (rules) => `可选的位置受限于${all(rules)}。`,
    noOtherDay: '不挪动其他任务的话，别的日子都排不下它。',
    otherDays: (count) => `不挪动其他任务，它还有 ${count} 天可选。`,
    notPlacedYet: (days) => `它还没有安排，有 ${days} 天可选。`,
    noRoom: (obstacles) => `它还没有安排，也没有哪天排得下，受限于${all(obstacles)}。`,
  },

  there: {
    barred: (obstacles) => `不能排在那里，受限于${all(obstacles)}。`,
    allowed: '可以排在那里。',
    dayBarred: (day, obstacles) => `${date(day)}排不进去，受限于${all(obstacles)}。`,
    dayAllowed: (start) => `可以排在${dayOf(start)}，从${clockTimeOf(start)}开始。`,
    against: (preferences) => `那样会照顾不到${all(preferences)}。`,
    notChosen: (habits) => `自动安排会遵守${all(habits)}，所以不会选那个时间。`,
    further: (days, ideal) => `那样离最理想的${date(ideal)}会再远 ${days} 天。`,
    late: '那样离截止时间太近。',
    busier: (minutes) => `那天更忙，已经有${duration(minutes)}的学习。`,
    moreDuties: (minutes) => `那天的课程和日程更多，共${duration(minutes)}。`,
    noNeed: '那里没什么不好，只是没有必要就不会挪动任务。',
  },

  unfit: {
    hopeless: '没有任何位置可排。',
    notFound: '没有找到位置，但不排除有。',
    overfull: (count) => `不可能全部排下：无论怎么排，都至少剩下 ${count} 个任务。`,
    short: (minutes) => `不可能全部排下：时间至少还差${duration(minutes)}。`,
    withCauses: (finding, obstacles) => `${finding}受限于${all(obstacles)}。`,
  },

  concessions: {
    scoped: (concession, scope) => concession + (scope && `（针对${scope}）`),
    drop: (rule) => `取消${rule}`,
    extend: (name, end) => `把${named(name)}延长到${date(end)}`,
    embed: (name) => `允许在可以自习的课上学${named(name)}`,
    reorder: (name) => `允许打乱${named(name)}的顺序`,
    addHours: (times) => `${listed(times.map(time))}也用来学习`,
    studyUntil: (clockTime) => `每天学到${clockTime}`,
    studyFrom: (clockTime) => `每天从${clockTime}开始`,
    moreMinutes: (minutes) => `每天最多再多学${duration(minutes)}`,
    together: (concessions) => concessions.join('，并'),
  },
};
