// What does not fit may come in another language than the app's, so Chinese is worded from the facts sent along.
import type { StudyItem, Unfit } from '../data/api';
import { language, listOf, type Phrase, t } from '../i18n/i18n';
import { shortDate } from '../time/format';
import { ruleInWords } from './rule-words';
import type { KeptRule } from './rules';

type Obstacle = Unfit['in_the_way'][number];
export type WayOut = Unfit['ways_out'][number];

const OBSTACLES: Record<Obstacle['kind'], Phrase> = {
  rule: 'a rule',
  course: 'a course',
  item: 'another item',
  order: 'the order of the chapters',
  class_dates: 'the dates of the goal',
  past: 'time that has passed',
  done: 'its being done',
  blocks: 'the parts of the day',
};

export function reasonInWords(english: string, obstacles: Obstacle[]): string {
  if (language.get() === 'en' || obstacles.length === 0) return english;
  // A text that is all in quotes is a name.
  const words = obstacles.map(({ kind, text }) =>
    /^["「].*["」]$/.test(text) ? text : t(OBSTACLES[kind]),
  );
  return t('In the way: {obstacles}', { obstacles: listOf([...new Set(words)]) });
}

export function wayOutInWords(
  { text, request }: WayOut,
  rules: KeptRule[],
  items: StudyItem[],
): string {
  const english = text.charAt(0).toUpperCase() + text.slice(1);
  if (language.get() === 'en') return english;

  const ruleEdits = (request.edit_rules ?? []).map(({ id, scope, rule }) => {
    if (rule) return t('Change the rule to: {rule}', { rule: ruleInWords(rule, items) });
    const dropped = rules.find((kept) => kept.id === id && kept.scope === scope);
    return dropped && t('Remove the rule: {rule}', { rule: ruleInWords(dropped.rule, items) });
  });
  const goalEdits = (request.edit_classes ?? []).map(
    ({ task_class_id, end_date, allow_filler_course }) => {
      const name = items.find((item) => item.task_class_id === task_class_id)?.class_name ?? '';
      if (end_date) return t('Finish “{name}” by {date}', { name, date: shortDate(end_date) });
      return allow_filler_course
        ? t('Let “{name}” be studied during courses', { name })
        : undefined;
    },
  );
  const edits = [...ruleEdits, ...goalEdits];
  const isComplete = edits.length > 0 && edits.every((edit) => edit !== undefined);
  return isComplete && !request.rules?.some(({ kind }) => kind === 'any_order')
    ? listOf(edits)
    : english;
}
