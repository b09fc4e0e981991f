import type { Rule, Scope, Time } from '#contracts/planning/rule';
import { daysBetween } from '#time/dates';
import type { Names } from '../wording';

const MAX_NAMES = 3;
const SHORTEST_STRETCH = 3;

export const weekdayName = (day: number): string => `周${'一二三四五六日'.charAt(day - 1)}`;

export const dateName = (date: string): string =>
  `${Number(date.slice(5, 7))}月${Number(date.slice(8))}日`;

export const named = (name: string): string => `「${name}」`;

export function namedUpToLimit(names: string[]): string {
  const more = names.length > MAX_NAMES ? `等${names.length}项` : '';
  return names.slice(0, MAX_NAMES).map(named).join('') + more;
}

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

function stretches<Value>(runs: Value[][], nameOf: (value: Value) => string): string {
  return runs
    .map((run) =>
      ends(run)
        .map(nameOf)
        .join(run.length < SHORTEST_STRETCH ? '、' : '至'),
    )
    .join('、');
}

export function timeInChinese({
  weeks,
  dates = [],
  days_of_week: weekdays = [],
  sections,
}: Time): string {
  const days =
    stretches(runsOf(dates, daysBetween), dateName) +
    stretches(runsOf(weekdays, difference), weekdayName);
  const isWeekly = weekdays.length > 0 && !weeks && dates.length === 0;
  return `${isWeekly ? '每' : ''}${numbered(weeks, '周')}${days}${numbered(sections, '节')}`;
}

function exceptionsOf({ except_times: times = [] }: { except_times?: Time[] }): string {
  return times.length > 0 ? `（${times.map(timeInChinese).join('，')}除外）` : '';
}

function wishInWords(rule: Rule): string {
  switch (rule.kind) {
    case 'avoid':
      return `不排在${timeInChinese(rule)}${exceptionsOf(rule)}`;
    case 'only':
      return `只排在${[rule, ...(rule.except_times ?? [])].map(timeInChinese).join('或')}`;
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
      return `${timeInChinese(rule)}一天最多${rule.max_items}个${exceptionsOf(rule)}`;
    case 'min_gap':
      return `同一科的任务至少相差${rule.days}天`;
    case 'any_order':
      return '不限顺序';
  }
}

/** Such as "「高数」", or nothing if the rule is for everything. */
export function scopeInChinese(scope: Scope, names: Names): string {
  const namesOf = (goalIds: number[] = [], itemIds: number[] = []): string =>
    namedUpToLimit([
      ...goalIds.map((id) => names.ofGoal(id) ?? `#${id}`),
      ...itemIds.map((id) => names.ofItem(id) ?? `#${id}`),
    ]);
  const included = namesOf(scope.task_ids ? [] : scope.task_class_ids, scope.task_ids);
  const excepted = namesOf(scope.except_task_class_ids, scope.except_task_ids);
  return included + (excepted && `除${excepted}以外的任务`);
}

export function ruleInChinese(rule: Rule, names: Names): string {
  return `${scopeInChinese(rule, names)}${rule.soft ? '尽量' : ''}${wishInWords(rule)}`;
}
