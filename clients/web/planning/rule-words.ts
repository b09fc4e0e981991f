// The server words rules in English only, and at a length that suits a model better than a chip.
import type { StudyItem } from '../data/api';
import { listOf, t } from '../i18n/i18n';
import { numberRanges, shortDate, weekdayName } from '../time/format';
import type { Rule } from './rules';

interface Time {
  days_of_week?: number[];
  weeks?: number[];
  dates?: string[];
  sections?: number[];
}

function timeInWords({ days_of_week, weeks, dates, sections }: Time): string {
  const parts = [
    weeks && t(weeks.length > 1 ? 'weeks {list}' : 'week {list}', { list: numberRanges(weeks) }),
    dates && listOf(dates.map(shortDate)),
    days_of_week && listOf(days_of_week.map(weekdayName)),
    sections &&
      t(sections.length > 1 ? 'sections {list}' : 'section {list}', {
        list: numberRanges(sections),
      }),
  ];
  return parts.filter(Boolean).join(' ');
}

function timesInWords(rule: Time & { except_times?: Time[] }): string {
  const exceptions = rule.except_times?.map((time) =>
    t('except {what}', { what: timeInWords(time) }),
  );
  return listOf([timeInWords(rule) || t('any time'), ...(exceptions ?? [])]);
}

function demandInWords(rule: Rule): string {
  switch (rule.kind) {
    case 'avoid':
      return t('Avoid {time}', { time: timesInWords(rule) });
    case 'only':
      return t('Only {time}', { time: timesInWords(rule) });
    case 'between':
      return listOf([
        ...(rule.from ? [t('From {date}', { date: shortDate(rule.from) })] : []),
        ...(rule.to ? [t('By {date}', { date: shortDate(rule.to) })] : []),
      ]);
    case 'daily_limit': {
      const limit = t('At most {count} a day', { count: rule.max_items });
      return timeInWords(rule) || rule.except_times ? `${limit} (${timesInWords(rule)})` : limit;
    }
    case 'min_gap':
      return t('{count|day|days} apart', { count: rule.days });
    case 'pin':
      return t('Pinned');
    case 'same_week':
      return t('Within the same week');
    case 'any_order':
      return t('In any order');
  }
}

function namesOf(items: StudyItem[], goalIds: number[] = [], itemIds: number[] = []): string {
  return listOf([
    ...goalIds.map((id) => items.find((item) => item.task_class_id === id)?.class_name ?? `#${id}`),
    ...itemIds.map((id) => items.find((item) => item.task_item_id === id)?.name ?? `#${id}`),
  ]);
}

export function ruleInWords(rule: Rule, items: StudyItem[]): string {
  const excepted = namesOf(items, rule.except_task_class_ids, rule.except_task_ids);
  const parts = [
    demandInWords(rule),
    namesOf(items, rule.task_class_ids, rule.task_ids),
    excepted && t('except {what}', { what: excepted }),
    rule.soft && t('if possible'),
  ];
  return parts.filter(Boolean).join(' · ');
}
