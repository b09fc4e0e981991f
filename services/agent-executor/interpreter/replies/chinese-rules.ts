import type { Rule } from '#contracts/planning/rule';
import type { Schedule } from '#domain/schedule';
import { daysBetween } from '#domain/time/dates';
import type { RuleTime } from '#language/wishes/rule-times';
import { plain } from './markdown';

const MAX_NAMES = 3;
const SHORTEST_STRETCH = 3;

export const weekdayName = (day: number): string => `周${'一二三四五六日'.charAt(day - 1)}`;

const dateName = (date: string): string =>
  `${Number(date.slice(5, 7))}月${Number(date.slice(8))}日`;

function runsOf<Value>(values: Value[], distance: (a: Value, b: Value) => number): Value[][] {
  const runs: Value[][] = [];
  for (const value of values) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (run && last !== undefined && distance(last, value) === 1) run.push(value);
    else runs.push([value]);
  }
  return runs;
}

const ends = <Value>(run: Value[]): Value[] =>
  run.filter((_, index) => index === 0 || index === run.length - 1);
const difference = (a: number, b: number): number => b - a;

function numbered(values: number[] | undefined, unit: string): string {
  return values
    ? `第${runsOf(values, difference)
        .map((run) => ends(run).join('-'))
        .join('、')}${unit}`
    : '';
}

function named<Value>(runs: Value[][], nameOf: (value: Value) => string): string {
  return runs
    .map((run) =>
      ends(run)
        .map(nameOf)
        .join(run.length < SHORTEST_STRETCH ? '、' : '至'),
    )
    .join('、');
}

function timeInWords({
  weeks,
  dates = [],
  days_of_week: weekdays = [],
  sections,
}: RuleTime): string {
  const days =
    named(runsOf(dates, daysBetween), dateName) + named(runsOf(weekdays, difference), weekdayName);
  const isWeekly = weekdays.length > 0 && !weeks && dates.length === 0;
  return `${isWeekly ? '每' : ''}${numbered(weeks, '周')}${days}${numbered(sections, '节')}`;
}

function wishInWords(rule: Rule): string {
  switch (rule.kind) {
    case 'avoid':
      return `不排在${timeInWords(rule)}`;
    case 'only':
      return `只排在${timeInWords(rule)}`;
    case 'between':
      return [
        rule.from && `最早${dateName(rule.from)}开始`,
        rule.to && `最晚${dateName(rule.to)}完成`,
      ]
        .filter(Boolean)
        .join('、');
    case 'same_week':
      return '不越周移动';
    case 'pin':
      return '保持不动';
    case 'daily_limit':
      return `${timeInWords(rule)}一天最多${rule.max_items}个`;
    case 'min_gap':
      return `同一科的任务至少相差${rule.days}天`;
    case 'any_order':
      return '不限顺序';
  }
}

export function ruleInChinese(rule: Rule, { items, taskClasses }: Schedule): string {
  const names =
    rule.task_ids?.map((id) => items[id]?.name) ??
    rule.task_class_ids?.map((id) => taskClasses[id]?.name) ??
    [];
  const shown = names.slice(0, MAX_NAMES).map((name = '') => `「${plain(name)}」`);
  const more = names.length > MAX_NAMES ? `等${names.length}项` : '';
  return `${shown.join('')}${more}${rule.soft ? '尽量' : ''}${wishInWords(rule)}`;
}
